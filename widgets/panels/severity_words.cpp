#include "widgets/panels/severity_words.h"

#include "widgets/theme/words.h"

#include <algorithm>
#include <array>

namespace rackatlas {
namespace {

struct SeverityWords {
    const char* name;
    const char* one;
    const char* many;
};

/// In the order of Severity.
constexpr std::array<SeverityWords, 4> severityWords{{{TR("Error"), TR("1 error"), TR("%1 errors")},
                                                      {TR("Unknown"), TR("1 unknown"), TR("%1 unknowns")},
                                                      {TR("Warning"), TR("1 warning"), TR("%1 warnings")},
                                                      {TR("Note"), TR("1 note"), TR("%1 notes")}}};

} // namespace

QString severityName(Severity severity)
{
    return translated(severityWords.at(static_cast<std::size_t>(severity)).name);
}

QStringList countsBySeverity(const std::vector<Finding>& findings)
{
    QStringList counts;
    for (std::size_t level = 0; level < severityWords.size(); ++level) {
        const SeverityWords& words = severityWords.at(level);
        if (const auto count = std::ranges::count(findings, static_cast<Severity>(level), &Finding::severity))
            counts << shown(text(count == 1 ? words.one : words.many, countOf(static_cast<double>(count))));
    }
    return counts;
}

} // namespace rackatlas
