#include "widgets/inspector/result_list.h"

#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QPainter>
#include <QVBoxLayout>

namespace rackatlas {

class ResultList::Button : public PaintedButton {
public:
    explicit Button(int inset) : m_inset(inset) { setFixedHeight(24); }

    const ResultLine& line() const { return m_line; }

    void display(const ResultLine& line)
    {
        if (line == m_line)
            return;
        if (line.label != m_line.label || line.key != m_line.key || line.object != m_line.object) {
            const bool named = !line.key.empty() && (!line.part || line.key.find("_by/") != std::string::npos);
            setObjectName(named ? "result:" + qt(line.key) : QString());
            if (line.object != planId)
                setObjectName("object:" + line.label);
            setAccessibleName(line.label);
            setEnabled(!line.key.empty() || line.object != planId);
        }
        m_line = line;
        setText(line.value);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        const bool lit = isEnabled() && (underMouse() || showsFocus(*this));
        QPainter painter(this);
        if (lit)
            drawPlate(painter, rect(), mixed(theme.surface, theme.muted, 0.08));
        if (m_line.heading) {
            drawLine(painter, rect().adjusted(m_inset, spacing::medium, 0, 0), m_line.label,
                     fontFor(TextStyle::Caption), theme.text);
            return;
        }
        const QFont font = fontFor(m_line.part ? TextStyle::Small : TextStyle::Body);
        const QColor ink = m_line.part ? theme.muted : theme.text;
        drawPair(painter, rect().adjusted(m_inset + (m_line.part ? 12 : 0), 0, -m_inset, 0), m_line.label, font,
                 m_line.object == planId ? theme.muted : theme.accent, m_line.value, font, lit ? theme.accent : ink);
    }

private:
    int m_inset;
    ResultLine m_line;
};

ResultList::ResultList(const QString& title, int inset) : m_inset(inset), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    if (title.isEmpty())
        return;
    QLabel* heading = plainLabel(title, TextStyle::Strong);
    heading->setContentsMargins(inset, 0, 0, spacing::small);
    m_layout->addWidget(heading);
}

void ResultList::display(const std::vector<ResultLine>& lines)
{
    while (m_buttons.size() < lines.size()) {
        Button* button = m_buttons.emplace_back(new Button(m_inset));
        connect(button, &Button::clicked, this, [this, button] {
            if (const ResultLine line = button->line(); line.object == planId)
                emit chosen(line.key);
            else
                emit objectChosen(line.object);
        });
        m_layout->addWidget(button);
    }
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->display(index < lines.size() ? lines[index] : ResultLine{});
        m_buttons[index]->setVisible(index < lines.size());
    }
}

} // namespace rackatlas
