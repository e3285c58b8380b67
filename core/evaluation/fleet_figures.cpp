#include "core/evaluation/site_evaluation.h"

#include <algorithm>

namespace rackatlas {

Figures totalsOf(const std::vector<std::shared_ptr<const SiteResult>>& sites, const FinanceTerms& terms)
{
    auto names = std::make_shared<std::vector<std::string>>();
    for (const auto& result : sites)
        names->push_back(result->site->name);
    Figures totals;
    for (const Figure& item : allFigures()) {
        if (item.overSites != OverSites::Sum && item.overSites != OverSites::Largest)
            continue;
        std::vector<StepPtr> parts(sites.size());
        std::ranges::transform(sites, parts.begin(), [&](const auto& result) { return item.of(result->figures).step; });
        item.member(totals).step =
            parts.size() == 1 ? parts.front()
                              : steps::gathered(item.overSites == OverSites::Sum ? Operation::Add : Operation::Largest,
                                                item.label, item.unit.measure, std::move(parts), names);
    }
    if (sites.empty())
        totals.revenue = absent<Money>(TR("Revenue a year"), TR("There are no sites."));
    if (sites.size() == 1) {
        totals.books = sites.front()->figures.books;
    } else {
        Books books{.flow = CashFlow(terms.horizonMonths())};
        for (const auto& result : sites)
            books.flow += result->figures.books->flow;
        totals.books = std::make_shared<const Books>(std::move(books));
    }
    addRatios(totals);
    addReturns(totals, terms);
    return totals;
}

} // namespace rackatlas
