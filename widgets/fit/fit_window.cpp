#include "widgets/fit/fit_window.h"

#include "widgets/canvas/rack_type_chooser.h"
#include "widgets/dialogs/existing_hall_dialog.h"
#include "widgets/fit/fit_table.h"
#include "widgets/fit/missing_ratings.h"
#include "widgets/pages/table_export.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/panels/figure_label.h"
#include "widgets/panels/parts.h"
#include "widgets/scenarios/change_marks.h"
#include "widgets/theme/words.h"

#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QSpinBox>

namespace rackatlas {
namespace {

constexpr QSize usualSize(920, 700);
constexpr int usualCount = 8;

template <typename Label>
Label* paragraph(Label* label, const char* name, int pixels)
{
    QFont font = label->font();
    font.setPixelSize(pixels);
    label->setFont(font);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

QPushButton* button(const QString& label, const char* name)
{
    auto* made = new QPushButton(label);
    made->setObjectName(name);
    made->setAutoDefault(false); // Enter belongs to the fields
    return made;
}

const char* roleOf(Verdict verdict)
{
    constexpr std::array roles{"", "violation", "caution"};
    return roles.at(static_cast<std::size_t>(verdict));
}

} // namespace

FitWindow::FitWindow(Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_worker(workspace.document().library()),
      m_hall(new QComboBox),
      m_count(new QSpinBox),
      m_verdict(plainLabel({}, TextStyle::Title)),
      m_today(paragraph(plainLabel({}), "fit:today", 15)),
      m_works(paragraph(new FigureLabel(TextStyle::Body), "fit:works", 15)),
      m_caveats(paragraph(plainLabel({}, TextStyle::Body, "muted"), "fit:caveats", 13)),
      m_note(paragraph(plainLabel({}, TextStyle::Body, "caution"), "fit:note", 13)),
      m_busy(plainLabel({}, TextStyle::Small, "muted")),
      m_ratings(new MissingRatings(workspace)),
      m_table(new FitTable),
      m_addHall(button(tr("Add an existing hall…"), "fit:addHall")),
      m_copy(button(tr("Copy the answer"), "fit:copy")),
      m_addRacks(button(tr("Add the racks only"), "fit:addRacks")),
      m_addAll(button(tr("Add the racks with the works"), "fit:addAll")),
      m_explanation(new ExplanationPanel(workspace, this))
{
    setObjectName("fit");
    setWindowTitle(tr("Will it fit?"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    layout->setSpacing(spacing::large);
    layout->addLayout(makeQuestion());
    layout->addWidget(makeAnswer(), 1);
    layout->addLayout(makeButtons());
    setMinimumSize(800, 420);
    resize(usualSize.boundedTo(screen()->availableSize() - QSize(0, 60)));
    m_explanation->ignoreRequests();

    Document& document = workspace.document();
    connect(&m_worker, &FitWorker::answered, this, &FitWindow::display);
    connect(&document, &Document::replaced, this, &QWidget::hide);
    connect(&document, &Document::planChanged, this, &FitWindow::follow);
    connect(&workspace, &Workspace::rackTypeChanged, this, &FitWindow::ask);
    connect(m_hall, &QComboBox::activated, this, &FitWindow::ask);
    connect(m_count, &QSpinBox::valueChanged, this, &FitWindow::ask);
    offerExport(*m_table, m_workspace, [this] { return PlainTable{tr("Will it fit?"), m_table->lines()}; });
    connect(m_works, &FigureLabel::clicked, m_table, &FitTable::explainTotal);
    connect(m_table, &FitTable::explanationWanted, this, [this](const std::vector<Reported>& figures) {
        m_explanation->explainGiven(tr("With %1").arg(racksInWords(*m_answer)), figures);
    });
    for (const auto& [keys, step] : {std::pair{Qt::CTRL | Qt::Key_Z, &QUndoStack::undo},
                                     std::pair{Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &QUndoStack::redo}})
        connect(new QShortcut(keys, this), &QShortcut::activated, &document.history(), step);
}

QLayout* FitWindow::makeQuestion()
{
    m_hall->setObjectName("fit:hall");
    m_hall->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_hall->setPlaceholderText(tr("There is none"));
    m_count->setObjectName("fit:count");
    m_count->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_count->setRange(1, longestRun);
    m_count->setValue(usualCount);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(spacing::small);
    int column = 0;
    for (const auto& [title, editor] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Hall"), m_hall},
                                                             {tr("Rack type"), rackTypeChooser(m_workspace, nullptr)},
                                                             {tr("Racks to add"), m_count}}) {
        editor->setAccessibleName(title);
        grid->addWidget(plainLabel(title, TextStyle::Small, "muted"), 0, column);
        grid->addWidget(editor, 1, column);
        grid->setColumnStretch(column++, editor == m_count ? 1 : 3);
    }
    grid->addWidget(m_addHall, 1, column);
    connect(m_addHall, &QPushButton::clicked, this, &FitWindow::addHall);
    return grid;
}

QWidget* FitWindow::makeAnswer()
{
    QFont large = m_verdict->font();
    large.setPixelSize(40);
    m_verdict->setFont(large);
    m_verdict->setObjectName("fit:verdict");
    auto* words = new QVBoxLayout;
    words->setSpacing(spacing::small);
    for (QLabel* label : std::initializer_list<QLabel*>{m_today, m_works, m_caveats, m_note})
        words->addWidget(label);
    auto* card = new QFrame;
    setRole(card, "card");
    auto* beside = new QHBoxLayout(card);
    beside->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    beside->setSpacing(spacing::page);
    beside->addWidget(m_verdict);
    beside->addLayout(words, 1);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 2, 0);
    column->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{card, m_ratings, m_table})
        column->addWidget(part);
    column->addStretch(1);
    auto* frame = new QWidget;
    scrollWithin(frame, content);
    return frame;
}

QLayout* FitWindow::makeButtons()
{
    QPushButton* close = button(tr("Close"), "fit:close");
    setRole(m_addAll, "primary");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_addRacks, &QPushButton::clicked, this, [this] { addRacks(false); });
    connect(m_addAll, &QPushButton::clicked, this, [this] { addRacks(true); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(plainTextOf(*m_answer));
        m_busy->setText(tr("Copied"));
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::medium);
    row->addWidget(m_copy);
    row->addWidget(m_busy, 1);
    for (QPushButton* each : {close, m_addRacks, m_addAll})
        row->addWidget(each);
    return row;
}

void FitWindow::openFor(ObjectId object, std::optional<int> count)
{
    if (isHidden()) {
        m_question.reset();
        m_answer.reset();
    }
    listHalls(object);
    if (count)
        m_count->setValue(*count);
    show();
    raise();
    activateWindow();
    ask();
    m_count->selectAll();
    if (m_question)
        m_count->setFocus();
    else
        m_addHall->setFocus();
}

void FitWindow::follow()
{
    if (isHidden() || m_workspace.document().isPreviewing())
        return;
    listHalls(chosenHall());
    ask();
}

ObjectId FitWindow::chosenHall() const
{
    return static_cast<ObjectId>(m_hall->currentData().toUInt());
}

/// Existing halls come first.
void FitWindow::listHalls(ObjectId wanted)
{
    const Plan& plan = m_workspace.document().committed();
    const Trail trail = locate(plan, wanted);
    const Hall* wantedHall = trail.within<Hall>();
    int chosen = -1;
    m_hall->clear();
    for (const bool existing : {true, false}) {
        for (const Shared<Site>& site : plan.sites) {
            for (const Shared<Hall>& hall : site->halls) {
                if (hall->existing != existing)
                    continue;
                if (hall.get() == wantedHall || (chosen < 0 && site.get() == trail.as<Site>()))
                    chosen = m_hall->count();
                m_hall->addItem((existing ? tr("%1 › %2") : tr("%1 › %2 (new)")).arg(qt(site->name), qt(hall->name)),
                                static_cast<uint>(hall->uid));
            }
        }
    }
    m_hall->setCurrentIndex(std::max(chosen, 0));
}

void FitWindow::ask()
{
    if (isHidden())
        return;
    const FitQuestion question{m_workspace.document().committed(), chosenHall(), m_workspace.rackType(),
                               m_count->value()};
    if (question == m_question) {
        enableButtons(); // two scenarios may have the same plan
        return;
    }
    const bool sameHall = m_question && m_question->hall == question.hall;
    m_question = m_hall->count() > 0 ? std::optional(question) : std::nullopt;
    m_explanation->hide();
    if (!sameHall) {
        m_answer.reset();
        m_ratings->clear();
        m_table->hide();
        showWords({}, "", m_question ? tr("Working it out…") : tr("There is no hall to ask about yet."),
                  m_question ? QString()
                             : tr("Add one with its size, the ratings that you know and the racks in it. The rest can "
                                  "stay unknown."));
    }
    if (m_question)
        m_worker.ask(question);
    enableButtons();
}

void FitWindow::showWords(const QString& verdict, const char* role, const QString& today, const QString& works)
{
    const Hall* hall = m_question ? locate(m_question->plan, m_question->hall).as<Hall>() : nullptr;
    const QString note =
        hall && !hall->existing
            ? tr("This hall is new, so what is not given is designed to fit. If it stands already, set "
                 "“Existing hall” to Yes in the inspector.")
            : QString();
    const QString caveats = m_answer && m_answer->fit ? caveatsInWords(*m_answer) : QString();
    setRole(m_verdict, role);
    m_works->setExplainable(m_answer && m_answer->fit && m_answer->fit->cost > Money{});
    for (const auto& [label, words] :
         {std::pair{m_verdict, verdict}, {m_today, today}, {m_works, works}, {m_caveats, caveats}, {m_note, note}}) {
        label->setText(words);
        label->setVisible(!words.isEmpty());
    }
}

void FitWindow::display(const std::shared_ptr<const FitAnswer>& answer)
{
    if (answer->question != m_question)
        return;
    m_answer = answer;
    m_table->setVisible(answer->fit.has_value());
    if (const std::optional<Fit>& fit = answer->fit) {
        showWords(verdictInWords(*fit), roleOf(fit->verdict), todayInWords(*answer), worksInWords(*answer));
        m_ratings->addThoseOf(*fit);
        m_table->display(answer);
    } else {
        showWords({}, "", sentence(InputError(answer->refusal)), {});
    }
    enableButtons();
}

void FitWindow::enableButtons()
{
    const bool ready = m_answer && isSettled() && m_answer->fit;
    const bool works = !m_answer || !m_answer->fit || hasWorks(*m_answer->fit);
    const Document& document = m_workspace.document();
    const bool frozen = isFrozen(document);
    setWindowTitle(document.scenario().empty()
                       ? tr("Will it fit?")
                       : tr("Will it fit? – %1").arg(scenarioTitle(document.scenario()).replace("[*]", "[*][*]")));
    m_busy->setText(frozen ? tr("The scenario is frozen") : QString());
    if (!isSettled())
        m_busy->setText(tr("Working it out…"));
    m_addHall->setEnabled(!frozen);
    setRole(m_addHall, m_question ? "" : "primary");
    m_copy->setEnabled(ready);
    m_addRacks->setEnabled(ready && !frozen);
    m_addAll->setEnabled(ready && !frozen);
    m_addRacks->setVisible(works);
    setRole(m_addAll, ready && !works && m_answer->fit->verdict == Verdict::No ? "" : "primary");
    m_addAll->setText(works ? tr("Add the racks with the works") : tr("Add the racks"));
}

void FitWindow::addHall()
{
    if (ExistingHallDialog(m_workspace, this).exec() == Accepted)
        openFor(m_workspace.selection().front());
}

void FitWindow::addRacks(bool withWorks)
{
    const std::shared_ptr<const FitAnswer> answer = m_answer;
    if (!answer || !answer->fit || answer->question.plan != m_workspace.document().committed())
        return;
    const Fit& fit = *answer->fit;
    const ObjectId hall = answer->question.hall;
    const bool costed = withWorks && fit.cost > Money{};
    // It closes first, or it would go on to ask about as many again.
    accept();
    if (!m_workspace.edit(costed ? tr("Add racks with works") : tr("Add racks"),
                          [&](const Plan&) { return Edited{withWorks ? fit.withWorks : fit.withRacks, {hall}}; }))
        return;
    emit m_workspace.revealRequested(hall);
    emit m_workspace.announced(
        costed ? tr("Added %1, with works for about %2.").arg(racksInWords(*answer), shown(amount(fit.cost)))
               : tr("Added %1.").arg(racksInWords(*answer)));
}

} // namespace rackatlas
