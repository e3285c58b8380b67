#include "widgets/panels/explanation_panel.h"

#include "core/evaluation/plant_study.h"
#include "widgets/document/shown_month.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/input_tree.h"
#include "widgets/panels/parts.h"
#include "widgets/panels/route_key.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace rackatlas {
namespace {

constexpr int cardWidth = 560;
/// Around the card, for its shadow.
constexpr int halo = 12;

/// A part such as "Compute" is named with its whole.
QString headingOf(const Reported& item, const std::vector<Reported>& figures)
{
    const std::size_t end = item.key.find("_by/");
    if (end == std::string_view::npos)
        return translated(item.label);
    const std::string_view stem = item.key.substr(0, end);
    const auto whole = std::ranges::find(figures, stem.ends_with("mwh") ? "facility_mwh" : stem, &Reported::key);
    return (whole == figures.end() ? QString() : translated(whole->label) + " › ") + translated(item.label);
}

void showIfAny(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

ExplanationPanel::ExplanationPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_title(new ElidedLabel({}, TextStyle::Heading)),
      m_value(plainLabel({}, TextStyle::Title)),
      m_owner(new ElidedLabel({}, TextStyle::Body, "muted")),
      m_formula(plainLabel({}, TextStyle::Body, "formula")),
      m_note(plainLabel({}, TextStyle::Body, "muted")),
      m_hint(new ElidedLabel({}, TextStyle::Small, "muted")),
      m_other(linkButton("explanation:other")),
      m_inputs(new InputTree)
{
    setObjectName("explanation");
    setAccessibleName(tr("Explanation"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_value->setObjectName("explanation:value");
    m_inputs->setObjectName("explanation:inputs");
    m_inputs->setAccessibleName(tr("Inputs"));
    QFont large = m_formula->font();
    large.setPixelSize(15);
    m_formula->setFont(large);
    m_formula->setWordWrap(true);
    m_note->setWordWrap(true);

    auto* words = new QVBoxLayout;
    words->setContentsMargins(10, 0, 12, 0);
    words->setSpacing(spacing::medium);
    words->addLayout(makeHeader());
    words->addWidget(m_other, 0, Qt::AlignLeft);
    words->addWidget(m_formula);
    words->addWidget(m_note);
    m_hint->setContentsMargins(10, 0, 0, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(halo + 10, halo + 14, halo + 8, halo + 12);
    layout->setSpacing(spacing::medium);
    layout->addLayout(words);
    layout->addWidget(m_inputs, 1);
    layout->addWidget(m_hint);
    offerFields(true);
    hide();

    connect(&workspace, &Workspace::explanationRequested, this, &ExplanationPanel::open);
    connect(&workspace.document(), &Document::resultsChanged, this, &ExplanationPanel::refresh);
    connect(&ShownMonth::of(workspace), &ShownMonth::resultsChanged, this, &ExplanationPanel::refresh);
    connect(&workspace.document(), &Document::replaced, this, &QWidget::hide);
    connect(m_other, &QPushButton::clicked, this, [this] { open(m_object, std::string(m_otherKey)); });
    connect(m_inputs, &InputTree::fieldChosen, &workspace, &Workspace::fieldRequested);
    connect(m_inputs, &InputTree::foldingChanged, this, &ExplanationPanel::place);
}

QLayout* ExplanationPanel::makeHeader()
{
    auto* copy = new QPushButton(tr("Copy"));
    copy->setObjectName("explanation:copy");
    copy->setToolTip(tr("Copy the whole calculation as text"));
    copy->setAutoDefault(false);
    setRole(copy, "quiet");
    connect(copy, &QPushButton::clicked, this, [this] {
        if (m_step)
            QGuiApplication::clipboard()->setText(qt(explanationOf(m_step, uiLanguage())));
    });
    auto* close = new QToolButton;
    close->setObjectName("explanation:close");
    close->setIcon(themedIcon("x"));
    close->setAccessibleName(tr("Close"));
    close->setToolTip(tr("Close (Esc)"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto* top = new QHBoxLayout;
    top->setSpacing(spacing::small);
    top->addWidget(m_title, 1);
    top->addWidget(copy);
    top->addWidget(close);
    auto* figure = new QHBoxLayout;
    figure->setSpacing(12);
    figure->addWidget(m_value);
    figure->addWidget(m_owner, 1);
    m_owner->setContentsMargins(0, 10, 0, 0);
    auto* header = new QVBoxLayout;
    header->setSpacing(0);
    header->addLayout(top);
    header->addLayout(figure);
    return header;
}

ExplanationPanel* ExplanationPanel::ownedBy(QWidget* page, Workspace& workspace, const QString& name)
{
    auto* card = new ExplanationPanel(workspace, page);
    card->setObjectName(name);
    card->ignoreRequests();
    connect(&workspace, &Workspace::explanationRequested, card, &QWidget::hide);
    return card;
}

void ExplanationPanel::ignoreRequests()
{
    disconnect(&m_workspace, &Workspace::explanationRequested, this, nullptr);
}

void ExplanationPanel::explainGiven(const QString& owner, std::vector<Reported> figures)
{
    m_given = std::move(figures);
    m_owner->setText(owner);
    m_inputs->clear();
    if (QWidget* asker = window()->focusWidget(); !isAncestorOf(asker))
        m_asker = asker;
    open(planId, std::string(m_given.front().key));
}

void ExplanationPanel::updateGiven(const QString& owner, std::vector<Reported> figures)
{
    m_given = std::move(figures);
    m_owner->setText(owner);
    if (m_given.empty())
        hide();
    refresh();
}

void ExplanationPanel::explainGiven(const Ledger::Entry& entry)
{
    explainGiven(entry.owner, figuresOf(&entry));
}

void ExplanationPanel::updateGiven(const Ledger::Entry* entry)
{
    updateGiven(entry ? entry->owner : QString(), figuresOf(entry));
}

void ExplanationPanel::offerFields(bool on)
{
    m_inputs->offerFields(on);
    m_hint->setText(on ? tr("Unfold a line for its own inputs. Click a blue one to change it. ≈ marks an estimate.")
                       : tr("Unfold a line for its own inputs. ≈ marks an estimate."));
}

void ExplanationPanel::open(ObjectId id, const std::string& key)
{
    m_inMonth = key.starts_with(ShownMonth::keyPrefix);
    const std::string plain = key.substr(m_inMonth ? ShownMonth::keyPrefix.size() : 0);
    if (id != m_object || plain != m_key)
        m_inputs->clear();
    m_object = id;
    m_key = plain;
    m_step.reset();
    if (QWidget* area = parentWidget()) {
        area->installEventFilter(this);
        window()->installEventFilter(this);
    }
    show();
    raise();
    refresh();
    if (!isHidden())
        m_inputs->setFocus();
}

void ExplanationPanel::refresh()
{
    if (isHidden())
        return;
    const ShownMonth& shownMonth = ShownMonth::of(m_workspace);
    const Results& results = m_inMonth ? *shownMonth.results() : *m_workspace.document().results();
    const SiteResult* site = results.site(m_object);
    const auto other = site ? plantInKey(m_key) : std::nullopt;
    const std::optional<Route> route = routeInKey(results, m_key);
    std::vector<Reported> figures = route ? reported(*route) : m_given;
    if (figures.empty())
        figures = other ? reported(withPlant(*site, other->first).figures) : results.explainable(m_object);
    const std::string_view key = std::string_view(m_key).substr(route ? m_key.rfind('/') + 1 : 0);
    const auto found = std::ranges::find(figures, other ? other->second : key, &Reported::key);
    if (found == figures.end()) {
        hide();
        return;
    }
    const Plan& plan = results.plan;
    const std::string owner =
        route ? text(TR("%1 to %2"), plan.end(route->from).name, plan.end(route->to).name).in(uiLanguage())
              : locate(plan, m_object).title();
    if (m_given.empty())
        m_owner->setText(owner.empty() ? tr("Whole fleet") : qt(owner));
    if (other)
        m_owner->setText(qt(owner) + " · " + translated(heatRejectionField().choice(other->first).label));
    if (shownMonth.chosen() && m_given.empty())
        m_owner->setText(m_owner->text() + " · " +
                         (results.whole ? tr("as of %1").arg(monthName(results.month)) : tr("full build-out")));
    m_title->setText(headingOf(*found, figures));
    showOtherSide(*found, figures);
    if (found->term.step != m_step)
        display(*found);
}

void ExplanationPanel::showOtherSide(const Reported& own, const std::vector<Reported>& figures)
{
    const bool isUse = m_key.ends_with("/used");
    m_otherKey = m_key.substr(0, m_key.rfind('/')) + (isUse ? "/capacity" : "/used");

    const auto other = std::ranges::find(figures, m_otherKey, &Reported::key);
    const bool any = other != figures.end() && other->term.step != own.term.step;
    m_other->setVisible(any);
    if (any)
        m_other->setText(withoutMnemonic(
            (isUse ? tr("Available: %1 (%2) ›") : tr("Needed: %1 (%2) ›"))
                .arg(other->term.hasValue() ? shown(other->term) : tr("unknown"), translated(other->label))));
}

void ExplanationPanel::display(const Reported& figure)
{
    m_step = figure.term.step;
    const Language& language = uiLanguage();
    m_value->setText(m_step->hasValue ? qt(valueOf(*m_step, language)) : tr("None"));
    const QString formula = qt(formulaOf(*m_step, language));
    showIfAny(m_formula, formula.isEmpty() ? formula : "= " + formula);

    // A figure that is itself an input stands in the list, which says where it came from.
    std::vector<Explained> inputs = inputsOf(*m_step);
    const bool isInput = inputs.empty() && m_step->hasValue;
    if (isInput)
        inputs.push_back({m_step, m_step->subject});
    showIfAny(m_note, isInput ? QString() : qt(noteOf(*m_step, language)));
    m_hint->setVisible(!inputs.empty() && !isInput);
    m_inputs->display(inputs);
    place();
}

void ExplanationPanel::place()
{
    const QSize room = parentWidget() ? parentWidget()->size() : QSize(cardWidth + 2 * halo, 720);
    const int wide = std::min(cardWidth + 2 * halo, room.width());
    if (wide != width()) {
        resize(wide, height());
        layout()->activate();
    }
    const int words = layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(wide) : sizeHint().height();
    const int high = std::min(words + m_inputs->heightOfLines(room.height()), room.height());
    setGeometry(room.width() - wide, 0, wide, high);
}

QString ExplanationPanel::plainText() const
{
    if (isHidden())
        return {};
    QString words;
    for (const QLabel* label : {m_title, m_value, m_owner, m_formula, m_note})
        words += label->text().isEmpty() ? QString() : label->text() + '\n';
    return words + m_inputs->plainText();
}

bool ExplanationPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (!isHidden() && event->type() == QEvent::Resize && watched == parentWidget())
        place();
    if (!isVisible())
        return false;
    // An Esc that reaches the window is one that neither a field nor a tool had a use for.
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        hide();
        return true;
    }
    return false;
}

void ExplanationPanel::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous() && m_asker && isAncestorOf(window()->focusWidget()))
        m_asker->setFocus();
}

void ExplanationPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        hide();
    else
        QWidget::keyPressEvent(event);
}

void ExplanationPanel::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const QRect card = rect().adjusted(halo, halo, -halo, -halo);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (int ring = 0; ring < halo - 2; ++ring) {
        const double nearness = 1 - ring / (halo - 2.0);
        painter.setPen(withAlpha(Qt::black, (theme.dark ? 0.35 : 0.1) * nearness * nearness));
        const double out = ring - 0.5;
        const double radius = spacing::radius + ring;
        painter.drawRoundedRect(QRectF(card).adjusted(-out, 2 - out, out, out + 1), radius, radius);
    }
    drawPlate(painter, card, theme.surface, mixed(theme.border, theme.muted, 0.2));
}

} // namespace rackatlas
