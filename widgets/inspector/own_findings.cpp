#include "widgets/inspector/own_findings.h"

#include "widgets/panels/controls.h"
#include "widgets/panels/finding_actions.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackatlas {

class OwnFindings::Item : public QWidget {
public:
    Item() : m_message(wrappedLabel({}, TextStyle::Small)), m_action(linkButton())
    {
        m_action->setFont(fontFor(TextStyle::Small));
        m_action->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 0, 0, 0);
        layout->setSpacing(0);
        layout->addWidget(m_message);
        layout->addWidget(m_action);
    }

    QPushButton* action() const { return m_action; }

    void display(const Finding& finding)
    {
        const QString code = qt(std::string(finding.code));
        m_severity = finding.severity;
        m_message->setObjectName("finding:" + code);
        m_message->setText(shown(finding.message));
        m_action->setObjectName("fix:" + code);
        m_action->setText(withoutMnemonic(actionOf(finding)));
        m_action->setVisible(!m_action->text().isEmpty());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawSeverity(painter, {6, m_message->fontMetrics().height() / 2.0}, m_severity);
    }

private:
    QLabel* m_message;
    QPushButton* m_action;
    Severity m_severity = Severity::Note;
};

OwnFindings::OwnFindings(Workspace& workspace) : m_workspace(workspace), m_layout(new QVBoxLayout(this))
{
    setAccessibleName(tr("Its findings"));
    m_layout->setContentsMargins(0, spacing::small, 0, spacing::medium);
    m_layout->setSpacing(spacing::medium);
}

void OwnFindings::display(ObjectId object)
{
    m_results = m_workspace.document().results();
    m_findings.clear();
    for (const Finding& finding : m_results->findings)
        if (finding.object == object && object != planId)
            m_findings.push_back(&finding);
    while (m_items.size() < m_findings.size()) {
        const std::size_t index = m_items.size();
        Item* item = m_items.emplace_back(new Item);
        connect(item->action(), &QPushButton::clicked, this, [this, index] {
            if (index < m_findings.size())
                actOn(m_workspace, *m_results, *m_findings[index]);
        });
        m_layout->addWidget(item);
    }
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        if (index < m_findings.size())
            m_items[index]->display(*m_findings[index]);
        m_items[index]->setVisible(index < m_findings.size());
    }
    setVisible(!m_findings.empty());
}

} // namespace rackatlas
