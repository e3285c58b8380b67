#include "widgets/inspector/scenario_note.h"

#include "widgets/document/document.h"
#include "widgets/inspector/selected.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/parts.h"
#include "widgets/scenarios/change_marks.h"

#include <QHBoxLayout>
#include <QPainter>

namespace rackatlas {

ScenarioNote::ScenarioNote() : m_words(wrappedLabel({}, TextStyle::Small))
{
    m_words->setObjectName("inspector:scenario");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(spacing::large + changeMarkSize + 6, 6, spacing::medium, 6);
    layout->addWidget(m_words);
}

void ScenarioNote::display(const Document& document, const Selected& selected)
{
    const Scenario* scenario = document.project().find(document.scenario());
    setVisible(scenario != nullptr);
    if (!scenario)
        return;
    const std::vector<ObjectId> ids = idsOf(selected.objects);
    const Plan base = baseOf(document);
    const Selected twins(base, ids);
    const std::size_t added = ids.size() - (twins.only<Plan>() && !selected.only<Plan>() ? 0 : twins.objects.size());
    m_frozen = scenario->frozen.has_value();
    m_added = added > 0;

    QStringList words;
    if (m_frozen)
        words << tr("Frozen on %1, so nothing can be edited. Duplicate or unfreeze it.")
                     .arg(dayInWords(scenario->frozen->date));
    if (added == ids.size())
        words << tr("Only in this scenario, not in the base.");
    else if (m_added)
        words << tr("Only in this scenario: %1 of these %2.").arg(added).arg(ids.size());
    m_words->setText(words.isEmpty() ? tr("Edits go to this scenario, not the base.") : words.join(' '));
    update();
}

void ScenarioNote::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const QPoint centre(spacing::large + changeMarkSize / 2, 6 + m_words->fontMetrics().height() / 2);
    QPainter painter(this);
    painter.fillRect(rect(), m_frozen ? mixed(theme.surface, theme.muted, 0.15) : theme.accentSoft);
    if (m_frozen)
        themedIcon("lock").paint(&painter, {centre - QPoint(7, 7), QSize(14, 14)});
    else
        drawChangeMark(painter, centre, m_added ? ChangeMark::Added : ChangeMark::Changed);
}

} // namespace rackatlas
