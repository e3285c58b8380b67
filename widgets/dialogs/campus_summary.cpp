#include "widgets/dialogs/campus_summary.h"

#include "widgets/panels/figure_label.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QGridLayout>

namespace rackatlas {
namespace {

struct Cell {
    const char* key;
    const char* label;
};

constexpr std::array<Cell, 12> cells{{{"halls", TR("Halls")},
                                      {"racks", TR("Racks")},
                                      {"gpus", TR("GPUs")},
                                      {"switches", TR("Fabric switches")},
                                      {"it", TR("IT load")},
                                      {"grid", TR("Peak grid")},
                                      {"pue", TR("PUE")},
                                      {"water", TR("Water a year")},
                                      {"capex", TR("CapEx")},
                                      {"land", TR("Land taken")},
                                      {"parcel", TR("Parcel")},
                                      {"used", TR("Parcel used")}}};

Term<double> hallsOf(const Campus& campus)
{
    const auto counted = [](const char* label, int number, const char* note) {
        return Term<double>{{steps::leaf(label, number, Measure::Count, Origin::Drawn, note)}};
    };
    const Term<double> added = roundedUp(counted(TR("New racks"), campus.racks, TR("As many as the size asks for")) /
                                         counted(TR("Racks in a hall"), campus.racksPerHall,
                                                 TR("An even share, in whole pods, within what each hall may hold")));
    const int standing = static_cast<int>(campus.result->halls.size()) - campus.halls;
    return named(TR("Halls"), Measure::Count,
                 standing > 0 ? counted(TR("Halls that stand"), standing, "") + added : added);
}

/// In the order of the cells.
std::array<AnyTerm, cells.size()> termsOf(const Campus& campus)
{
    const Figures& figures = campus.result->figures;
    return {
        hallsOf(campus),
        figures.racks,
        figures.gpus,
        figures.switches,
        figures.itDesign,
        figures.facilityPeak,
        figures.pue,
        figures.water,
        figures.ownership.capex,
        campus.landUsed,
        figures.parcelArea,
        ratio(TR("Parcel used"), campus.landUsed, figures.parcelArea, TR("The site has no parcel."), Measure::Share)};
}

} // namespace

CampusSummary::CampusSummary()
{
    constexpr int columns = 4;
    setRole(this, "card");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 10, 4);
    grid->setHorizontalSpacing(spacing::small);
    grid->setVerticalSpacing(0);
    for (const auto& [key, label] : cells) {
        const int index = static_cast<int>(m_values.size());
        FigureLabel* value = m_values.emplace_back(new FigureLabel(TextStyle::Strong));
        value->setObjectName(QString("campus:") + key);
        value->setAccessibleName(translated(label));
        value->setContentsMargins(0, 0, 0, spacing::small);
        connect(value, &FigureLabel::clicked, this, [this, index] {
            if (!m_figures.empty())
                emit explanationWanted(static_cast<std::size_t>(index));
        });
        grid->addWidget(plainLabel(translated(label), TextStyle::Caption, "muted"), index / columns * 2,
                        index % columns);
        grid->addWidget(value, index / columns * 2 + 1, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
    showCampus(nullptr);
}

void CampusSummary::showCampus(const Campus* campus)
{
    const auto terms = campus ? termsOf(*campus) : std::array<AnyTerm, cells.size()>();
    m_figures.clear();
    for (std::size_t index = 0; index < cells.size(); ++index) {
        m_values[index]->setText(shown(terms.at(index)));
        m_values[index]->setExplainable(campus != nullptr);
        if (campus)
            m_figures.push_back({cells.at(index).key, cells.at(index).label, {}, terms.at(index)});
    }
}

} // namespace rackatlas
