#include "widgets/dialogs/campus_dialog.h"

#include "core/facility/parcel.h"
#include "core/model/input.h"
#include "core/model/typed_number.h"
#include "widgets/canvas/rack_type_chooser.h"
#include "widgets/dialogs/campus_summary.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/dialogs/site_choice.h"
#include "widgets/inspector/editors.h"
#include "widgets/inspector/field_text.h"
#include "widgets/inspector/hall_lines.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <cmath>

namespace rackatlas {
namespace {

constexpr double usualGpus = 100'000;
constexpr Power usualPower = 200 * megawatt;
constexpr int dialogWidth = 400;

template <typename T>
QComboBox* choicesOf(const char* name, const Site& sample, const std::optional<T>& member)
{
    QComboBox* box = narrowed(chooser(name));
    for (const Choice& choice : Site::schema().fieldOf(&sample, &member).choices)
        box->addItem(translated(choice.label));
    return box;
}

/// Nothing if it is what the site has anyway, so that a default stays a default.
template <typename T>
std::optional<T> changed(const QComboBox& box, const Site& site, const std::optional<T>& member)
{
    const auto chosen = static_cast<T>(box.currentIndex());
    return chosen == setting(site, member) ? std::nullopt : std::optional(chosen);
}

QLineEdit* addAmount(QFormLayout& form, const QString& words, const char* name, QComboBox* unit)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    unit->setFixedWidth(170);
    addPair(form, words, edit, unit);
    return edit;
}

const Field& parcelSide()
{
    static const Field field{
        .label = TR("Parcel"), .unit = unit::m, .min = 10, .max = 10'000, .type = FieldType::Number};
    return field;
}

double positiveIn(QLineEdit& edit, const Unit& unit)
{
    setRole(&edit, "violation");
    const double value = parseTypedNumber(edit.text().toStdString(), unit, uiLanguage());
    if (value <= 0)
        throw InputError(text(TR("give a number above zero")));
    setRole(&edit, "");
    return value;
}

} // namespace

CampusDialog::CampusDialog(Workspace& workspace, ObjectId site, std::optional<GeoPoint> position, QWidget* parent)
    : QDialog(parent), m_workspace(workspace)
{
    setWindowTitle(tr("New campus"));
    setFixedWidth(dialogWidth);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::large);
    form->setVerticalSpacing(5);
    m_where = new SiteChoice(workspace, *form, site, position);
    addLand(*form);
    addSize(*form);
    addOptions(*form);
    addOutcome(*form);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &CampusDialog::showPreview);
    const auto soon = [this] { m_pause.start(); };
    for (const QLineEdit* edit : std::initializer_list<QLineEdit*>{m_size, m_perHall, m_grid, m_parcel})
        connect(edit, &QLineEdit::textChanged, this, soon);
    for (const QComboBox* box : {m_measure, m_perHallUnit, m_tier, m_heatRejection})
        connect(box, &QComboBox::currentIndexChanged, this, soon);
    connect(m_drawParcel, &QCheckBox::clicked, this, soon);
    connect(&workspace, &Workspace::rackTypeChanged, this, soon);
    connect(m_where, &SiteChoice::changed, this, &CampusDialog::showSite);
    connect(m_where, &SiteChoice::changed, this, soon);
    const auto askForSize = [this] {
        m_size->setFocus();
        m_size->selectAll();
    };
    connect(m_where, &SiteChoice::left, this, askForSize);
    showSite();
    m_pause.start(0); // once the window has connected to previewed()
    if (m_where->isChosen())
        askForSize();
    else
        m_where->focusSearch();
}

void CampusDialog::addLand(QFormLayout& form)
{
    m_grid = new UnitEdit(translated(unit::megawatts.symbol));
    m_grid->setObjectName("campusGrid");
    m_parcel = new UnitEdit(translated(editedUnit(parcelSide()).symbol));
    m_parcel->setObjectName("campusParcelSize");
    form.addRow(tr("&Grid offer"), m_grid);
    form.addRow(tr("P&arcel"), m_parcel);
    connect(m_parcel, &QLineEdit::textEdited, this, [this](const QString& typed) {
        m_drawParcel->setChecked(typed.isEmpty() && (!m_where->site() || m_where->site()->parcel.empty()));
    });
}

void CampusDialog::addSize(QFormLayout& form)
{
    form.addRow(tr("Rack &type"), narrowed(rackTypeChooser(m_workspace, this)));
    m_measure = chooser("campusMeasure", {tr("GPUs"), tr("MW of IT load"), tr("MW from the grid")});
    m_size = addAmount(form, tr("Si&ze"), "campusSize", m_measure);
    connect(m_size, &QLineEdit::textEdited, this, [this] { m_sizeWasTyped = true; });
    connect(m_measure, &QComboBox::currentIndexChanged, this, &CampusDialog::showMeasure);
}

void CampusDialog::addOptions(QFormLayout& form)
{
    m_perHallUnit = chooser("campusHallUnit", {tr("racks at most"), tr("MW of racks at most")});
    m_perHall = addAmount(form, tr("Each &hall"), "campusHall", m_perHallUnit);
    const Site sample;
    m_tier = choicesOf("campusTier", sample, sample.power.tier);
    m_heatRejection = choicesOf("campusHeatRejection", sample, sample.heatRejection);
    form.addRow(tr("T&ier"), m_tier);
    form.addRow(tr("Heat &rejection"), m_heatRejection);
    m_drawParcel = new QCheckBox;
    m_drawParcel->setObjectName("campusParcel");
    form.addRow(QString(), m_drawParcel);
}

void CampusDialog::addOutcome(QFormLayout& form)
{
    m_summary = new CampusSummary;
    m_note = plainLabel({}, TextStyle::Small, "muted");
    m_note->setObjectName("campusNote");
    m_note->setWordWrap(true);
    m_note->setFixedHeight(4 * m_note->fontMetrics().lineSpacing() + 4);
    m_note->setAlignment(Qt::AlignTop);
    form.addRow(m_summary);
    form.addRow(m_note);
    form.addRow(closingButtons(*this, new QPushButton(tr("Lay out"))));
    m_explanation = new ExplanationPanel(m_workspace, this);
    m_explanation->ignoreRequests();
    m_explanation->offerFields(false);
    connect(m_summary, &CampusSummary::explanationWanted, this, &CampusDialog::explain);
}

void CampusDialog::explain(std::size_t figure)
{
    std::vector<Reported> figures = m_summary->figures();
    std::swap(figures.front(), figures.at(figure));
    m_explanation->explainGiven(tr("With the new campus"), std::move(figures));
}

/// The options start from what the site has, and so does the size if it has a grid connection.
void CampusDialog::showSite()
{
    const Site site = m_where->site() ? *m_where->site() : Site{};
    m_tier->setCurrentIndex(static_cast<int>(setting(site, site.power.tier)));
    m_heatRejection->setCurrentIndex(static_cast<int>(setting(site, site.heatRejection)));
    m_drawParcel->setText(site.parcel.empty() ? tr("Draw a &parcel that suits") : tr("Redraw the &parcel to suit"));
    m_drawParcel->setChecked(site.parcel.empty() && m_parcel->text().isEmpty());
    m_parcel->setPlaceholderText(site.parcel.empty() ? tr("Width × depth, if you have one") : tr("As drawn"));
    if (!m_sizeWasTyped)
        m_measure->setCurrentIndex(
            static_cast<int>(site.gridCapacity ? CampusMeasure::GridPower : CampusMeasure::Gpus));
    showMeasure();
}

void CampusDialog::showMeasure()
{
    const auto measure = static_cast<CampusMeasure>(m_measure->currentIndex());
    const bool byGrid = measure == CampusMeasure::GridPower;
    const std::optional<Power> own = m_where->site() ? m_where->site()->gridCapacity : std::nullopt;
    if (byGrid && !m_grid->text().isEmpty()) {
        m_size->setText(m_grid->text());
        m_sizeWasTyped = true;
        m_grid->clear();
    }
    m_grid->setEnabled(!byGrid);
    const QString unlessTyped = own ? qt(formatExact(*own / megawatt, uiLanguage())) : tr("Sized to fit");
    m_grid->setPlaceholderText(byGrid ? tr("As the size") : unlessTyped);
    if (m_sizeWasTyped)
        return;
    const Power power = byGrid ? own.value_or(usualPower) : usualPower;
    m_size->setText(qt(formatExact(measure == CampusMeasure::Gpus ? usualGpus : power / megawatt, uiLanguage())));
}

CampusRequest CampusDialog::request()
{
    const Power rack = chosenRackSpec(m_workspace).design;
    const bool hallInRacks = m_perHallUnit->currentIndex() == 0;
    const int usual = usualRacksPerHall(rack);
    m_perHall->setPlaceholderText(
        qt(formatExact(hallInRacks ? usual : std::ceil(usual * rack / megawatt), uiLanguage())));
    setRole(m_perHall, "");

    const Site site = m_where->site() ? *m_where->site() : Site{};
    CampusRequest wanted{.site = site.uid,
                         .position = m_where->position(),
                         .rackType = m_workspace.rackType(),
                         .measure = static_cast<CampusMeasure>(m_measure->currentIndex()),
                         .tier = changed(*m_tier, site, site.power.tier),
                         .heatRejection = changed(*m_heatRejection, site, site.heatRejection),
                         .drawParcel = m_drawParcel->isChecked()};
    if (wanted.measure == CampusMeasure::Gpus)
        wanted.gpus = positiveIn(*m_size, unit::count);
    else
        wanted.power = positiveIn(*m_size, unit::megawatts) * megawatt;
    if (!m_perHall->text().trimmed().isEmpty()) {
        const double racks = hallInRacks ? positiveIn(*m_perHall, unit::count)
                                         : positiveIn(*m_perHall, unit::megawatts) * megawatt / std::max(rack, watt);
        wanted.racksPerHall = static_cast<int>(std::min(racks + 1e-9, 1e9));
    }
    readLand(wanted);
    return wanted;
}

void CampusDialog::readLand(CampusRequest& wanted)
{
    setRole(m_grid, "");
    if (!m_grid->text().trimmed().isEmpty())
        wanted.gridOffer = positiveIn(*m_grid, unit::megawatts) * megawatt;
    if (!m_parcel->text().trimmed().isEmpty()) {
        setRole(m_parcel, "violation");
        wanted.parcel = typedSize(m_parcel->text(), parcelSide());
    }
    setRole(m_parcel, "");
}

void CampusDialog::showPreview()
{
    Document& document = m_workspace.document();
    m_pause.stop();
    m_campus.reset();
    try {
        m_campus = layOutCampus(document.committed(), request(), document.library());
        showFit(*m_campus);
        document.preview(m_campus->plan);
        emit previewed(m_campus->site);
    } catch (const InputError& error) {
        m_note->setText(sentence(error));
        setRole(m_note, m_where->isChosen() ? "violation" : "muted");
        document.cancelPreview();
    }
    m_summary->showCampus(m_campus ? &*m_campus : nullptr);
    m_explanation->updateGiven(tr("With the new campus"), m_summary->figures());
}

void CampusDialog::showFit(const Campus& campus)
{
    const Site* site = m_where->site();
    const bool hasParcel = (site && !site->parcel.empty()) || !m_parcel->text().trimmed().isEmpty();
    const int outside = campus.halls - campus.hallsFitting;
    m_drawParcel->setEnabled(outside > 0);
    QStringList notes;
    bool wary = false;
    const Power peak = *campus.result->figures.facilityPeak;
    const Power grid = campus.result->site->gridCapacity.value_or(peak);
    if (!hasParcel && peak <= grid) {
        notes << tr("The halls stand on a grid, with yards for plant and roads between them. A substation, offices and "
                    "drainage need land too.");
    } else if (outside == 0 && peak <= grid) {
        notes << tr("The halls fit in the parcel, with their yards, roads and setbacks.");
    } else if (hasParcel && outside > 0) {
        wary = !m_drawParcel->isChecked();
        notes << tr("The parcel is too small: it has room for %1 of the %2 new halls, with yards and setbacks.")
                     .arg(campus.hallsFitting)
                     .arg(campus.halls)
              << (wary ? tr("The rest stand east of it.") : tr("A larger one takes its place."));
    }
    if (site && !site->halls.empty())
        notes << tr("The figures are the whole site's; %1 racks are new.").arg(shown(countOf(campus.racks)));
    if (peak > grid) {
        notes << tr("The peak is %1 over the grid connection. For the most that it carries, give the size in “MW from "
                    "the grid”.")
                     .arg(shown(amount(peak - grid)));
        wary = true;
    }
    m_note->setText(notes.join(' '));
    setRole(m_note, wary ? "caution" : "muted");
}

void CampusDialog::done(int result)
{
    if (result == Accepted) {
        if (m_pause.isActive())
            showPreview();
        if (!m_campus) // the note says why
            return;
    }
    m_pause.stop();
    m_pause.disconnect(this);
    const bool applied = result == Accepted && m_workspace.edit(tr("New campus"), [this](const Plan&) {
        return Edited{m_campus->plan, {m_campus->site}};
    });
    m_workspace.document().cancelPreview();
    QDialog::done(applied ? Accepted : Rejected);
}

} // namespace rackatlas
