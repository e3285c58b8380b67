#include "widgets/inspector/inspector.h"

#include "core/facility/floor.h"
#include "widgets/document/link_cuts.h"
#include "widgets/inspector/field_row.h"
#include "widgets/inspector/form.h"
#include "widgets/inspector/list_editor.h"
#include "widgets/inspector/network_lines.h"
#include "widgets/inspector/offer_summary.h"
#include "widgets/inspector/scenario_note.h"
#include "widgets/panels/controls.h"
#include "widgets/panels/explanation_panel.h"
#include "widgets/panels/parts.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace rackatlas {
namespace {

QVBoxLayout* column(const QMargins& margins, int gap, std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(margins);
    layout->setSpacing(gap);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return layout;
}

/// Scrolls until the widget is so far below the top of the area, or as near as it can come.
void placeAt(QScrollArea& area, const QWidget& widget, int y)
{
    // Each layout asks the next one out for room, and one of them may lie beside the widget rather than around it.
    for (const QWidget* around = &widget; around; around = around->parentWidget())
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    area.verticalScrollBar()->setValue(widget.mapTo(area.widget(), QPoint()).y() - y);
}

} // namespace

Inspector::Inspector(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_heading(new ElidedLabel({}, TextStyle::Heading)),
      m_subtitle(new ElidedLabel({}, TextStyle::Small, "muted")),
      m_scenario(new ScenarioNote),
      m_mixed(plainLabel(tr("Select objects of one kind to edit them together."), TextStyle::Body, "muted")),
      m_formPlace(column({spacing::large, 4, spacing::large, 0}, 0, {m_mixed})),
      m_owner(new QPushButton(themedIcon("arrow-left"), tr("Site"))),
      m_fit(new QPushButton(tr("Will it fit?"))),
      m_fill(new QPushButton(tr("Fill with…"))),
      m_openRack(new QPushButton(tr("Open rack"))),
      m_straighten(new QPushButton(tr("Straighten"))),
      m_cut(new QPushButton),
      m_rule(ruleLine()),
      m_route(new ResultList(tr("Between the two"))),
      m_results(new ResultList(tr("Results"))),
      m_area(scrollWithin(this, makeContent()))
{
    setObjectName("inspector");
    setAccessibleName(tr("Inspector"));
    addHeading();
    connect(m_owner, &QPushButton::clicked, this, [this] {
        if (const Site* site = locate(m_workspace.document().plan(), m_object).within<Site>())
            m_workspace.select({site->uid});
    });
    connect(m_fill, &QPushButton::clicked, this, [this] { emit m_workspace.fillRequested(m_object); });
    connect(m_openRack, &QPushButton::clicked, this, &Inspector::openRack);
    connect(m_fit, &QPushButton::clicked, this, [this] { emit m_workspace.fitRequested(m_object); });
    connect(m_straighten, &QPushButton::clicked, this, &Inspector::straighten);
    connect(m_cut, &QPushButton::clicked, this, [this] { toggleCut(m_workspace, std::array{m_object}); });
    for (const ResultList* list : {m_route, m_results}) {
        connect(list, &ResultList::chosen, this,
                [this](const std::string& key) { emit m_workspace.explanationRequested(m_object, key); });
        connect(list, &ResultList::objectChosen, this, [this](ObjectId id) { m_workspace.select({id}); });
    }

    const Document& document = workspace.document();
    connect(&document, &Document::replaced, this, [this] { showForm({}); });
    connect(&document, &Document::planChanged, this, &Inspector::refresh);
    connect(&document, &Document::resultsChanged, this, &Inspector::refresh);
    connect(&document, &Document::fileChanged, this, &Inspector::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &Inspector::refresh);
    connect(&workspace, &Workspace::fieldRequested, this, &Inspector::goTo);
    connect(&workspace, &Workspace::explanationRequested, this, &Inspector::explainOffer);
    refresh();
}

Inspector::~Inspector()
{
    if (m_form)
        m_form->retire();
}

void Inspector::addHeading()
{
    m_heading->setObjectName("inspector:heading");
    m_subtitle->setObjectName("inspector:subtitle");
    m_owner->setObjectName("toSite");
    m_owner->setToolTip(tr("Back to the offer's site"));
    m_fit->setObjectName("willItFit");
    m_fit->setToolTip(tr("Whether the hall takes more racks, and what the works would cost"));
    m_fill->setObjectName("fill");
    m_fill->setToolTip(tr("Lay out so many racks of one type"));
    m_openRack->setObjectName("openRack");
    m_openRack->setToolTip(tr("Show the row's rack type from the front"));
    m_straighten->setObjectName("straighten");
    m_straighten->setToolTip(tr("Take the bends out of the route"));
    m_cut->setObjectName("cut");
    m_cut->setToolTip(tr("See what routes and jobs do without this link"));

    m_heading->setFixedHeight(26);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(spacing::large, 10, spacing::large, 0);
    top->setSpacing(spacing::small);
    top->addWidget(m_heading, 1);
    for (QPushButton* button : {m_owner, m_fit, m_fill, m_openRack, m_straighten, m_cut}) {
        setRole(button, "small");
        button->setFixedHeight(26);
        top->addWidget(button);
    }

    // Above the area that scrolls, so that the buttons stay in sight.
    auto* whole = qobject_cast<QVBoxLayout*>(layout());
    whole->setSpacing(0);
    whole->insertLayout(0, top);
    whole->insertLayout(1, column({spacing::large, 2, spacing::large, 6}, 0, {m_subtitle}));
    whole->insertWidget(2, m_scenario);
}

QWidget* Inspector::makeContent()
{
    m_mixed->setObjectName("inspector:mixed");
    m_mixed->setWordWrap(true);
    m_route->setObjectName("route");
    m_route->setContentsMargins(0, spacing::small, 0, 12);
    m_results->setObjectName("results");

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 0, 12);
    layout->setSpacing(0);
    layout->addLayout(column({spacing::medium, 0, spacing::medium, 0}, 0, {m_route}));
    layout->addLayout(m_formPlace);
    layout->addSpacing(10);
    layout->addWidget(m_rule);
    layout->addLayout(column({spacing::medium, 10, spacing::medium, 0}, 0, {m_results}));
    layout->addStretch();
    return content;
}

void Inspector::refresh()
{
    const Selected selected(m_workspace.document().plan(), m_workspace.selection());
    // The field that is being edited stays put while the figures and findings above it come and go.
    const bool same =
        m_form && selected.schema == &m_form->shape().schema() && m_object == selected.objects.front().id();
    QWidget* focused = window()->focusWidget();
    const bool holds = same && focused && m_form->isAncestorOf(focused) && !focused->visibleRegion().isEmpty() &&
                       !m_workspace.document().isPreviewing();
    QPointer<QWidget> anchor = holds ? focused : nullptr;
    const int anchorY = anchor ? anchor->mapTo(m_area->viewport(), QPoint()).y() : 0;
    m_object = selected.objects.front().id();
    m_heading->setText(selected.only<Plan>() ? m_workspace.document().title() : selected.heading());
    m_subtitle->setText(selected.subtitle());
    m_scenario->display(m_workspace.document(), selected);
    m_mixed->setVisible(!selected.schema);
    showForm(selected.schema ? std::optional<FormShape>(selected) : std::nullopt);
    if (m_form)
        m_form->display(selected);
    // Another tenure gives a site another form, where the cursor finds its field again.
    if (anchor && m_form && !isAncestorOf(anchor) && !anchor->objectName().isEmpty()) {
        anchor = m_form->findChild<QWidget*>(anchor->objectName());
        if (anchor)
            anchor->setFocus();
    }
    showButtons(selected);
    showOutcome(selected);
    if (anchor && anchor->isVisible() && isAncestorOf(anchor))
        placeAt(*m_area, *anchor, anchorY);
}

void Inspector::showButtons(const Selected& selected)
{
    m_owner->setVisible(selected.only<Offer>() != nullptr);
    m_fit->setVisible(selected.only<Hall>() != nullptr);
    m_fill->setVisible(selected.only<Site>() || selected.only<Hall>());
    m_openRack->setVisible(selected.only<Row>());
    const Link* link = selected.only<Link>();
    m_straighten->setVisible(link && !link->via.empty());
    m_cut->setVisible(link != nullptr);
    for (QPushButton* edit : {m_fill, m_straighten, m_cut})
        edit->setEnabled(!isFrozen(m_workspace.document()));
    m_cut->setText(link && allCut(m_workspace.document().plan(), std::array{link->uid}) ? tr("Restore") : tr("Cut"));
}

void Inspector::showForm(const std::optional<FormShape>& shape)
{
    if (m_form ? shape == m_form->shape() : !shape)
        return;
    if (m_form) {
        // One of its editors may have caused this, and still be running.
        m_form->retire();
        m_form->setParent(nullptr);
        m_form->hide(); // or a layout that has just taken it would show it, as a window
        m_form->deleteLater();
    }
    m_form = shape ? new Form(m_workspace, *shape, m_unfolded) : nullptr;
    if (!m_form)
        return;
    m_formPlace->addWidget(m_form);
    m_form->show();
    m_area->verticalScrollBar()->setValue(0);

    // New widgets join the end of the window's tab order, and these belong after the buttons above them.
    QWidget* previous = m_cut;
    for (QWidget* widget : m_form->findChildren<QWidget*>()) {
        if ((widget->focusPolicy() & Qt::TabFocus) && widget->window() == window()) {
            setTabOrder(previous, widget);
            previous = widget;
        }
    }
}

void Inspector::showOutcome(const Selected& selected)
{
    const Results& results = *m_workspace.document().results();
    const std::vector<ResultLine> lines = resultLinesOf(selected, results);
    m_results->display(lines);
    m_results->setVisible(!lines.empty());
    m_rule->setVisible(!lines.empty());
    const std::vector<ResultLine> route = routeLinesOf(selected, results);
    m_route->display(route);
    m_route->setVisible(!route.empty());
    const OfferCase* offer = m_form ? m_form->offerCase() : nullptr;
    if (m_card)
        m_card->updateGiven(qt(selected.first.title()), offer ? figuresOf(*offer) : std::vector<Reported>());
}

void Inspector::goTo(ObjectId id, const Field* field)
{
    const Plan plan = m_workspace.document().plan(); // a field that loses the focus may replace the document's
    const Trail trail = locate(plan, id);
    if (!trail)
        return;
    const bool listed = trail.last().list && ListEditor::titleOf(*trail.last().list);
    m_workspace.select({listed ? trail.parent().id() : id});
    if (!m_form || !field)
        return;
    FieldRow* row = listed ? m_form->unfoldTo(trail.last(), field) : m_form->unfoldTo(*field);
    // Items without ids, such as grid steps, are asked for through their owner.
    const Crumb& owner = trail.last();
    for (const ChildList& list : owner.schema->lists)
        if (const std::size_t count = list.size(owner.object);
            !row && count > 0 && list.schema->field(field->key) == field)
            row = m_form->unfoldTo({list.schema, list.at(owner.object, 0), &list, 0}, count == 1 ? field : nullptr);
    if (!row) {
        if (auto* button = m_form->findChild<QPushButton*>("field:" + qt(std::string(field->key))))
            button->setFocus();
        return;
    }
    // The rest of its group is likely to be wanted too.
    if (const QWidget* heading = m_form->headingOf(*field); heading && !listed)
        placeAt(*m_area, *heading, 0);
    row->reveal();
}

void Inspector::explainOffer(ObjectId id, const std::string& key)
{
    const OfferCase* offer = m_form && id == m_object ? m_form->offerCase() : nullptr;
    if (!offer || !m_cardArea) {
        if (m_card)
            m_card->hide();
        return;
    }
    if (!m_card) {
        m_card = new ExplanationPanel(m_workspace, m_cardArea);
        m_card->ignoreRequests();
    }
    std::vector<Reported> figures = figuresOf(*offer);
    std::ranges::partition(figures, [&](const Reported& figure) { return figure.key == key; });
    m_card->explainGiven(qt(locate(m_workspace.document().plan(), id).title()), std::move(figures));
}

void Inspector::straighten()
{
    m_workspace.edit(tr("Straighten link"), [this](const Plan& plan) { return Edited{setRoute(plan, m_object, {})}; });
}

void Inspector::openRack()
{
    const Plan& plan = m_workspace.document().plan();
    const Row* row = locate(plan, m_object).as<Row>();
    if (const RackType* type = row ? contentOf(row->runs, plan.catalog).mainType : nullptr)
        m_workspace.chooseEntry({catalog_key::rackTypes, type->listing.id});
    emit m_workspace.hardwareRequested();
}

void Inspector::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), currentTheme().surface);
}

} // namespace rackatlas
