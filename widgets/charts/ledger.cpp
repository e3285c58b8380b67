#include "widgets/charts/ledger.h"

#include "widgets/charts/lettering.h"

#include <algorithm>

namespace rackatlas {

std::string Ledger::add(std::string key, const QString& owner, const AnyTerm& term, const char* label)
{
    m_entries[key] = {owner, label ? label : term.step->label, term};
    return key;
}

KeyFigure Ledger::keyFigure(std::string key, const QString& owner, const AnyTerm& term, const char* label)
{
    KeyFigure figure{.label = translated(label ? label : term.step->label),
                     .key = add(std::move(key), owner, term, label)};
    if (term.hasValue()) {
        setAmount(figure, term.amount());
    } else {
        figure.number = said(TR("None"));
        figure.whyNot = translated(term.step->note);
    }
    return figure;
}

const Ledger::Entry* Ledger::find(const std::string& key) const
{
    const auto found = m_entries.find(key);
    return found == m_entries.end() ? nullptr : &found->second;
}

std::vector<Reported> figuresOf(const Ledger::Entry* entry)
{
    if (!entry)
        return {};
    return {{"figure", entry->label, {.measure = entry->term.step->measure}, entry->term}};
}

QString inFull(const AnyTerm& term)
{
    return term.hasValue() && term.step->measure == Measure::Count ? withDecimals(term.si(), 0) : shown(term);
}

QString shortened(const std::string& name)
{
    constexpr qsizetype longest = 32;
    const QString whole = qt(name);
    return whole.size() <= longest ? whole : whole.left(longest - 1).trimmed() + "…";
}

TableMaker::TableMaker(Ledger& ledger, const QString& id, const QString& title, const QString& note,
                       const QStringList& headings)
    : m_ledger(ledger),
      m_chart{
          .id = id, .kind = Chart::Kind::Table, .title = title, .note = note, .series = {{}, {}}, .headings = headings}
{
}

void TableMaker::startLine(const QString& label, const QString& owner, bool marked)
{
    m_next = {.label = label, .series = marked ? 1U : 0U};
    m_owner = owner;
}

Datum& TableMaker::addWords(const QString& words)
{
    Datum& cell = m_chart.data.emplace_back(m_next);
    cell.text = words;
    ++m_next.column;
    return cell;
}

Datum& TableMaker::addFigure(const AnyTerm& term, Best best)
{
    const std::size_t index = m_chart.data.size();
    Datum& cell = addWords(inFull(term));
    if (!term.step)
        return cell;
    cell.value = term.si();
    if (term.hasValue())
        cell.measure = term.step->measure;
    cell.key = m_ledger.add(m_chart.id.toStdString() + '/' + std::to_string(index), m_owner, term);
    cell.tip = said(TR("%1, %2: %3"), cell.label.toStdString(),
                    m_chart.headings.at(static_cast<qsizetype>(cell.column)).toStdString(),
                    term.hasValue() ? format(term.amount(), uiLanguage(), 4) : uiLanguage().translate(term.step->note));
    if (best != Best::None && term.hasValue())
        m_rivals[cell.column].emplace_back(best == Best::Least ? cell.value : -cell.value, index);
    return cell;
}

Datum& TableMaker::addButton(const QString& words, const QString& tip, ObjectId object, std::string key,
                             std::string choice)
{
    Datum& cell = addWords(words);
    cell.tip = tip;
    cell.object = object;
    cell.key = std::move(key);
    cell.choice = std::move(choice);
    return cell;
}

/// Figures are compared as they are shown, so that equal ones look alike; and none is bold where all are the best.
Chart TableMaker::finish()
{
    for (const auto& [column, rivals] : m_rivals) {
        const auto [best, worst] = std::ranges::minmax(rivals);
        const QString& words = m_chart.data[best.second].text;
        for (const auto& [value, index] : rivals)
            m_chart.data[index].strong = m_chart.data[index].text == words && words != m_chart.data[worst.second].text;
    }
    return m_chart;
}

} // namespace rackatlas
