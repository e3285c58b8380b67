#include "widgets/dialogs/population_dialog.h"

#include "core/model/typed_number.h"
#include "core/model/validation.h"
#include "widgets/charts/lettering.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/dialogs/share_list.h"
#include "widgets/inspector/editors.h"
#include "widgets/inspector/field_text.h"
#include "widgets/inspector/typed_date.h"
#include "widgets/panels/controls.h"
#include "widgets/theme/style.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr int mostCities = 300;
constexpr int dialogWidth = 400;

/// In the order of the chooser.
enum class Given : std::uint8_t { Gpus, GpusPerMillion, Requests, RequestsPerMillion };

template <typename T>
QComboBox* choicesOf(const char* name, std::string_view key, T first)
{
    QComboBox* box = narrowed(chooser(name));
    for (const Choice& choice : Demand::schema().field(key)->choices)
        if (choice.key != std::string_view("custom"))
            box->addItem(translated(choice.label));
    box->setCurrentIndex(static_cast<int>(first));
    return box;
}

QLineEdit* editor(const char* name, const QString& words, const QString& unit = {})
{
    auto* edit = new UnitEdit(unit);
    edit->setObjectName(name);
    edit->setText(words);
    return edit;
}

/// The editor is marked for as long as `read` throws.
template <typename Read>
auto readFrom(QLineEdit& edit, const Read& read)
{
    try {
        const auto value = read(edit.text().trimmed().toStdString());
        setRole(&edit, "");
        return value;
    } catch (const InputError&) {
        setRole(&edit, "violation");
        throw;
    }
}

std::size_t citiesIn(const std::string& typed)
{
    const double count = parseTypedNumber(typed, unit::count, uiLanguage());
    if (count < 1 || count > mostCities || count != std::floor(count))
        throw InputError(text(TR("give a whole number of cities from 1 to %1"), countOf(mostCities)));
    return static_cast<std::size_t>(count);
}

/// That of the site that is selected or in view, or else of the first.
std::string homeCountry(const Workspace& workspace)
{
    const Plan& plan = workspace.document().committed();
    const Site* site = workspace.inHand<Site>();
    if (!site && !plan.sites.empty())
        site = plan.sites.front().get();
    return site ? site->place.territory.country : std::string();
}

} // namespace

PopulationDialog::PopulationDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_census(workspace.document().library().atlas.cities())
{
    setObjectName("populationDialog");
    setWindowTitle(tr("Add demand by population"));
    setFixedWidth(dialogWidth);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::large);
    form->setVerticalSpacing(6);
    addWhere(*form);
    addWhat(*form);
    addWhen(*form);
    form->addRow(makePreview());
    form->addRow(closingButtons(*this, new QPushButton(tr("Add"))));

    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, [this] { showPreview(); });
    const auto soon = [this] { m_pause.start(); };
    for (const QLineEdit* edit : {m_cities, m_amount, m_from, m_growth})
        connect(edit, &QLineEdit::textChanged, this, soon);
    for (const QComboBox* box : {m_region, m_state, m_workload, m_measure, m_model})
        connect(box, &QComboBox::currentIndexChanged, this, soon);
    connect(m_resident, &QCheckBox::toggled, this, soon);
    QTimer::singleShot(0, this, [this] { showPreview(); }); // once the window has connected to regionPreviewed()
}

void PopulationDialog::addWhere(QFormLayout& form)
{
    m_region = narrowed(chooser("population:region"));
    m_state = narrowed(chooser("population:state"));
    const auto add = [this](const NamedRegion& named) {
        m_region->addItem(shown(named.name), qt(named.region.countries));
    };
    std::ranges::for_each(Census::wideRegions(), add);
    m_region->insertSeparator(m_region->count());
    std::vector<NamedRegion> countries = m_census.countries();
    std::ranges::sort(countries, {}, [](const NamedRegion& named) {
        return shown(named.name).normalized(QString::NormalizationForm_D);
    });
    std::ranges::for_each(countries, add);
    m_region->setCurrentIndex(std::max(0, m_region->findData(qt(homeCountry(m_workspace)))));
    showStates();
    connect(m_region, &QComboBox::currentIndexChanged, this, &PopulationDialog::showStates);
    connect(m_state, &QComboBox::currentIndexChanged, this, [this] { m_regionIsNew = true; });
    m_state->setAccessibleName(tr("State or province"));
    m_state->setFixedWidth(120);
    addPair(form, tr("&Region"), m_region, m_state);
    form.addRow(tr("&Cities"), m_cities = editor("population:cities", "12"));
}

void PopulationDialog::showStates()
{
    m_state->clear();
    m_state->addItem(tr("All of it"));
    for (const std::string& state : m_census.statesOf(m_region->currentData().toString().toStdString()))
        m_state->addItem(qt(state), qt(state));
    m_state->setEnabled(m_state->count() > 2);
    m_regionIsNew = true;
}

void PopulationDialog::addWhat(QFormLayout& form)
{
    form.addRow(tr("&Workload"), m_workload = choicesOf("population:workload", "workload", Workload::Chat));
    m_measure = narrowed(chooser("population:measure"));
    m_measure->addItems(
        {tr("GPUs in all"), tr("GPUs per million people"), tr("requests/s in all"), tr("requests/s per million")});
    m_measure->setAccessibleName(tr("Unit"));
    m_measure->setFixedWidth(190);
    addPair(form, tr("At the &peak"), m_amount = editor("population:amount", "10000"), m_measure);
    form.addRow(tr("&Model"), m_model = choicesOf("population:model", "model/preset", ModelPreset::Llama70b));
    const auto offerModel = [this] {
        m_model->setEnabled(static_cast<Given>(m_measure->currentIndex()) >= Given::Requests);
    };
    connect(m_measure, &QComboBox::currentIndexChanged, this, offerModel);
    offerModel();
}

void PopulationDialog::addWhen(QFormLayout& form)
{
    form.addRow(tr("&From"), m_from = editor("population:from", {}));
    form.addRow(tr("&Growth a year"), m_growth = editor("population:growth", {}, "%"));
    m_from->setPlaceholderText(tr("Always, or a month such as 2028-01"));
    m_growth->setPlaceholderText("0");
    m_resident = new QCheckBox(tr("&Data stays in each city's country"));
    m_resident->setObjectName("population:resident");
    form.addRow(QString(), m_resident);
}

QLayout* PopulationDialog::makePreview()
{
    m_summary = plainLabel({}, TextStyle::Strong);
    m_summary->setObjectName("population:summary");
    m_list = new ShareList;
    m_list->setObjectName("population:list");
    m_list->setAccessibleName(tr("Cities and their shares"));
    m_list->setFixedHeight(8 * 24);
    m_note = plainLabel({}, TextStyle::Small, "muted");
    m_note->setObjectName("population:note");
    m_note->setWordWrap(true);
    m_note->setFixedHeight(3 * m_note->fontMetrics().lineSpacing() + 4);
    m_note->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(0, spacing::medium, 0, 0);
    for (QWidget* part : std::array<QWidget*, 3>{m_summary, m_list, m_note})
        layout->addWidget(part);
    return layout;
}

PopulationDemand PopulationDialog::asked() const
{
    const auto given = static_cast<Given>(m_measure->currentIndex());
    PopulationDemand demand{
        .region = {m_region->currentData().toString().toStdString(), m_state->currentData().toString().toStdString()},
        .cities = readFrom(*m_cities, citiesIn),
        .amount = readFrom(*m_amount,
                           [](const std::string& typed) { return parseTypedNumber(typed, unit::count, uiLanguage()); }),
        .inRequests = given >= Given::Requests,
        .perMillion = given == Given::GpusPerMillion || given == Given::RequestsPerMillion,
        .resident = m_resident->isChecked()};
    Demand& like = demand.like;
    like.workload = static_cast<Workload>(m_workload->currentIndex());
    if (demand.inRequests)
        like.model.preset = static_cast<ModelPreset>(m_model->currentIndex());
    like.from = readFrom(*m_from, [](const std::string& typed) {
        return typed.empty() ? std::nullopt : std::optional(typedDate(qt(typed)));
    });
    like.growth = readFrom(*m_growth, [](const std::string& typed) {
        return typed.empty() ? std::nullopt
                             : std::optional(typedNumber(*Demand::schema().field("growth_per_year"), typed));
    });
    if (like.growth.value_or(0) != 0 && !like.from && !m_workspace.document().committed().finance.start)
        throw InputError(text(TR("growth needs a month to count from: type one under From")));
    return demand;
}

void PopulationDialog::showShares(const PopulationDemand& demand, const std::vector<CityShare>& shares)
{
    double total = 0;
    double people = 0;
    for (const CityShare& share : shares) {
        total += share.amount;
        people += share.people;
    }
    const auto unreached = static_cast<double>(std::ranges::count(shares, 0.0, &CityShare::amount));
    const double reached = static_cast<double>(shares.size()) - unreached;
    const Text where = reached == 1 ? text(TR("1 city")) : text(TR("%1 cities"), countOf(reached));
    m_summary->setText(said(demand.inRequests ? TR("%1 requests a second in %2") : TR("%1 GPUs in %2"),
                            formatExact(total, unit::count, uiLanguage()), where));
    QStringList notes{
        said(TR("Shares follow the %1 people in towns of %2 or more; each town counts for the nearest city."),
             countOf(people), formatExact(Census::smallestTown, unit::count, uiLanguage()))};
    if (unreached > 0)
        notes << tr("Cities that get 0 are left out.");
    else if (shares.size() < demand.cities)
        notes << tr("The region has no more cities that stand apart.");
    m_note->setText(notes.join(' '));
    setRole(m_note, "muted");
    m_list->display(shares);
}

std::optional<Edited> PopulationDialog::showPreview()
{
    m_pause.stop();
    Document& document = m_workspace.document();
    try {
        const PopulationDemand demand = asked();
        const std::vector<CityShare> shares = sharesOf(demand, m_census);
        Edited edited = addShares(document.committed(), demand, shares, document.library());
        checkEdit(document.committed(), edited.plan);
        showShares(demand, shares);
        document.preview(edited.plan);
        if (std::exchange(m_regionIsNew, false))
            emit regionPreviewed();
        return edited;
    } catch (const InputError& error) {
        m_summary->setText(tr("Nothing to add"));
        m_list->display({});
        m_note->setText(sentence(error));
        setRole(m_note, "caution");
        document.cancelPreview();
        return std::nullopt;
    }
}

void PopulationDialog::done(int result)
{
    if (result == Accepted) {
        const std::optional<Edited> edited = showPreview();
        if (!edited)
            return;
        if (m_workspace.edit(tr("Add demand by population"), [&](const Plan&) { return *edited; }))
            emit m_workspace.announced(tr("Added %1. Ctrl+Z takes it back.").arg(m_summary->text()));
        else
            result = Rejected;
    }
    m_pause.stop();
    m_workspace.document().cancelPreview();
    QDialog::done(result);
}

} // namespace rackatlas
