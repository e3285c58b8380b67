#include "widgets/canvas/canvas_controls.h"

#include "widgets/air/air_card.h"
#include "widgets/air/air_watch.h"
#include "widgets/canvas/campus_painter.h"
#include "widgets/canvas/colour_chooser.h"
#include "widgets/canvas/layer_chooser.h"
#include "widgets/canvas/rack_type_chooser.h"
#include "widgets/canvas/search_box.h"
#include "widgets/canvas/tool_choices.h"
#include "widgets/canvas/tools/hub_tool.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QAction>
#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QFrame>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace rackatlas {
namespace {

constexpr int margin = 12;

QFrame* floatingCard(QWidget* canvas)
{
    auto* card = new QFrame(canvas);
    setRole(card, "card");
    card->setCursor(Qt::ArrowCursor);
    card->setAttribute(Qt::WA_NoMousePropagation);
    auto* layout = new QHBoxLayout(card);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(1);
    return card;
}

void addButton(QFrame* card, QAction* action)
{
    action->setToolTip(
        QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize({22, 16}); // wider than the icon, for a gap before the text
    setRole(button, "tool");
    card->layout()->addWidget(button);
}

} // namespace

CanvasControls::CanvasControls(Canvas& canvas)
    : QObject(&canvas),
      m_canvas(canvas),
      m_tools(floatingCard(&canvas)),
      m_zoom(floatingCard(&canvas)),
      m_rackType(rackTypeChooser(canvas.workspace(), &canvas)),
      m_metros(new QPushButton(tr("Choose a metro"), &canvas)),
      m_search(new SearchBox(canvas.workspace(), &canvas)),
      m_colours(new ColourChooser(canvas, canvas.workspace().document())),
      m_campus(new QPushButton(tr("New campus…"), &canvas)),
      m_choices(new ToolChoices(canvas)),
      m_layerCard(floatingCard(&canvas)),
      m_layers(new LayerChooser(canvas, canvas.workspace())),
      m_airSwitch(floatingCard(&canvas)),
      m_air(new AirCard(canvas.workspace(), canvas, 1))
{
    m_layerCard->layout()->addWidget(m_layers);
    addAir();
    addTools();
    addZoomButtons();
    addCampusButton();
    addMetros();
    m_rackType->setFocusPolicy(Qt::NoFocus);
    m_rackType->setCursor(Qt::ArrowCursor);
    connect(m_search, &SearchBox::placeChosen, &canvas, &Canvas::showPlace);
    m_search->includeAll();
    for (const auto chosen : {&SearchBox::siteChosen, &SearchBox::otherChosen})
        connect(m_search, chosen, this, [&workspace = canvas.workspace()](ObjectId id) {
            workspace.select({id});
            emit workspace.revealRequested(id);
        });
    connect(m_search, &SearchBox::left, &canvas, qOverload<>(&QWidget::setFocus));
    connect(&canvas, &Canvas::toolChanged, this, &CanvasControls::showTool);
    connect(&canvas, &Canvas::viewChanged, this, &CanvasControls::showLayers);
    canvas.installEventFilter(this);
    showTool();
}

void CanvasControls::addAir()
{
    const AirWatch& watch = AirWatch::of(m_canvas.workspace());
    auto* button = new QToolButton;
    button->setDefaultAction(&watch.action());
    button->setObjectName("map:air");
    button->setFocusPolicy(Qt::NoFocus);
    setRole(button, "tool");
    m_airSwitch->layout()->addWidget(button);
    setRole(m_air, "card");
    connect(m_air, &AirCard::resized, this, &CanvasControls::placeAir);
    connect(&watch, &AirWatch::changed, this, &CanvasControls::showLayers);
    showLayers();
}

/// The air belongs to the ground, the backdrop to both, and the other layers to the map.
void CanvasControls::showLayers()
{
    const bool onGround = m_canvas.view().metresPerPixel() < groundBelow;
    const Backdrop& backdrop = *m_canvas.workspace().document().project().backdrop;
    m_layerCard->setVisible(!onGround || !backdrop.floorPlans.empty() || !backdrop.landmarks.empty());
    placeAirSwitch();
    m_airSwitch->setVisible(onGround && showsRacks(m_canvas.workspace().document().plan(), m_canvas.view()));
    m_air->setVisible(AirWatch::of(m_canvas.workspace()).display().shown);
}

/// Above "Layers", or in its place.
void CanvasControls::placeAirSwitch()
{
    m_airSwitch->resize(std::max(m_zoom->width(), m_airSwitch->sizeHint().width()), m_zoom->height());
    const int below = m_layerCard->isHidden() ? m_zoom->y() : m_layerCard->y();
    m_airSwitch->move(m_canvas.width() - margin - m_airSwitch->width(), below - spacing::small - m_airSwitch->height());
}

void CanvasControls::placeAir()
{
    m_air->layout()->invalidate();
    const int height = m_air->hasHeightForWidth() ? m_air->heightForWidth(m_air->width()) : m_air->sizeHint().height();
    m_air->setGeometry(m_canvas.width() - margin - m_air->width(), m_tools->geometry().bottom() + 1 + spacing::medium,
                       m_air->width(), height);
}

void CanvasControls::addTools()
{
    struct Entry {
        const char* name;
        QString label;
        const char* icon;
        Qt::Key key;
    };
    auto* group = new QActionGroup(this);
    for (const Entry& entry :
         {Entry{"select", tr("Select"), "mouse-pointer-2", Qt::Key_V}, Entry{"site", tr("Site"), "map-pin", Qt::Key_S},
          Entry{"parcel", tr("Parcel"), "pentagon", Qt::Key_P}, Entry{"hall", tr("Hall"), "square", Qt::Key_H},
          Entry{"row", tr("Row"), "rows-3", Qt::Key_R}, Entry{"link", tr("Link"), "spline", Qt::Key_L},
          Entry{"hub", tr("Hub"), "diamond", Qt::Key_U}, Entry{"demand", tr("Demand"), "users", Qt::Key_D},
          Entry{"measure", tr("Measure"), "ruler", Qt::Key_M}}) {
        QAction* action = group->addAction(themedIcon(entry.icon), entry.label);
        action->setObjectName(QString("tool:") + entry.name);
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        action->setShortcut(entry.key);
        connect(action, &QAction::triggered, this, [this, kind = static_cast<ToolKind>(m_toolActions.size())] {
            m_canvas.setTool(kind);
            m_canvas.setFocus();
        });
        m_toolActions << action;
        addButton(m_tools, action);
    }
}

void CanvasControls::addZoomButtons()
{
    const auto add = [this](const char* name, const QString& label, const char* icon, const QList<QKeySequence>& keys,
                            auto work) {
        auto* action = new QAction(themedIcon(icon), label, this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, work);
        m_zoomActions << action;
        addButton(m_zoom, action);
    };
    add("zoomIn", tr("Zoom in"), "plus", {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
        [this] { m_canvas.zoomBy(2.5); });
    add("zoomOut", tr("Zoom out"), "minus", {Qt::Key_Minus, QKeySequence::ZoomOut}, [this] { m_canvas.zoomBy(0.4); });
    add("zoomFleet", tr("Show the whole fleet"), "globe", {Qt::Key_0, Qt::CTRL | Qt::Key_0},
        [this] { m_canvas.reveal(planId); });
}

/// It stands where the legend will, once there is something to explain.
void CanvasControls::addCampusButton()
{
    m_campus->setObjectName("map:newCampus");
    m_campus->setToolTip(tr("Lay out a whole site from a number of GPUs or megawatts"));
    m_campus->setFocusPolicy(Qt::TabFocus);
    m_campus->setCursor(Qt::ArrowCursor);
    m_campus->setAttribute(Qt::WA_NoMousePropagation);
    setRole(m_campus, "primary");
    connect(m_campus, &QPushButton::clicked, this, [this] {
        m_canvas.setFocus();
        emit campusRequested();
    });
    connect(&m_canvas.workspace().document(), &Document::planChanged, this, &CanvasControls::showCampusButton);
    connect(&m_canvas.workspace().document(), &Document::planChanged, this, &CanvasControls::showLayers);
}

void CanvasControls::showCampusButton()
{
    const Plan& plan = m_canvas.workspace().document().plan();
    m_campus->setVisible(plan.sites.empty() && plan.hubs.empty() && plan.demands.empty() &&
                         m_canvas.toolKind() != ToolKind::Hub);
}

void CanvasControls::addMetros()
{
    auto* menu = new QMenu(tr("Hub at a m&etro"), m_metros);
    const std::array regions{menu->addMenu(tr("&North America")), menu->addMenu(tr("&South America")),
                             menu->addMenu(tr("&Europe")), menu->addMenu(tr("Africa and the &Middle East")),
                             menu->addMenu(tr("&Asia and the Pacific"))};
    for (const Metro& metro : metros()) {
        const QString name = qt(std::string(metro.name));
        QAction* action = regions.at(static_cast<std::size_t>(metro.region))->addAction(name, this, [this, &metro] {
            m_canvas.setTool(ToolKind::Select);
            m_canvas.setFocus();
            const QRectF clear = m_canvas.view().viewport().adjusted(20, 60, -20, -60);
            if (placeHub(m_canvas.workspace(), metro) && !clear.contains(m_canvas.view().toScreen(metro.at)))
                m_canvas.reveal(planId);
        });
        action->setObjectName("metro:" + name);
    }
    m_metros->setObjectName("metros");
    m_metros->setMenu(menu);
    m_metros->setIcon(themedIcon("chevron-down"));
    m_metros->setLayoutDirection(Qt::RightToLeft); // puts the arrow after the words
    menu->setLayoutDirection(Qt::LeftToRight);
    m_metros->setFocusPolicy(Qt::TabFocus);
    m_metros->setCursor(Qt::ArrowCursor);
    m_metros->setAttribute(Qt::WA_NoMousePropagation);
}

QMenu* CanvasControls::metroMenu() const
{
    return m_metros->menu();
}

QMenu* CanvasControls::colourMenu() const
{
    return m_colours->menu();
}

QMenu* CanvasControls::layerMenu() const
{
    return m_layers->menu();
}

void CanvasControls::focusSearch()
{
    if (m_search->isHidden())
        m_canvas.setTool(ToolKind::Select);
    m_search->setFocus(Qt::ShortcutFocusReason);
}

void CanvasControls::showTool()
{
    m_toolActions[static_cast<int>(m_canvas.toolKind())]->setChecked(true);
    m_rackType->setVisible(m_canvas.toolKind() == ToolKind::Row);
    m_metros->setVisible(m_canvas.toolKind() == ToolKind::Hub);
    m_choices->showTool();
    showCampusButton();
    arrange();
}

/// The tools drop their icons, or else their names, before they would run into the search box.
void CanvasControls::arrange()
{
    constexpr int searchWidth = 240;
    constexpr int narrowSearch = 150;
    for (const Qt::ToolButtonStyle style :
         {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonTextOnly, Qt::ToolButtonIconOnly}) {
        for (QToolButton* button : m_tools->findChildren<QToolButton*>())
            button->setToolButtonStyle(style);
        m_tools->layout()->activate();
        m_tools->setGeometry(QRect(QPoint(margin, margin), m_tools->sizeHint()));
        if (m_tools->width() + narrowSearch + 3 * margin <= m_canvas.width())
            break;
    }
    const int width = std::min(searchWidth, m_canvas.width() - m_tools->width() - 3 * margin);
    m_search->setPlaceholderText(width < searchWidth ? tr("Find a place") : m_search->accessibleName());
    m_search->setGeometry(m_canvas.width() - margin - width, margin, width, m_tools->height());
    // A tool's choice stands beside the tools, in the search box's place if need be.
    const int left = m_tools->geometry().right() + 1 + spacing::medium;
    bool covered = false;
    for (QWidget* choice : std::array<QWidget*, 2>{m_rackType, m_metros}) {
        choice->setGeometry(left, margin, std::min(choice->sizeHint().width(), m_canvas.width() - margin - left),
                            m_tools->height());
        covered = covered || (!choice->isHidden() && choice->geometry().right() + spacing::medium >= m_search->x());
    }
    m_search->setVisible(!covered);
    const QWidget* button = m_tools->layout()->itemAt(static_cast<int>(m_canvas.toolKind()))->widget();
    m_choices->move(
        std::max(margin, std::min(margin + button->x() - 4, m_canvas.width() - margin - m_choices->width())),
        m_tools->geometry().bottom() + 1 + spacing::small);
    // The zoom buttons lie above the scale bar, in the band that a framed hall leaves free.
    m_zoom->resize(m_zoom->sizeHint());
    m_zoom->move(m_canvas.width() - margin - m_zoom->width(), m_canvas.height() - 44 - m_zoom->height());
    m_layerCard->resize(std::max(m_zoom->width(), m_layerCard->sizeHint().width()), m_zoom->height());
    m_layerCard->move(m_canvas.width() - margin - m_layerCard->width(),
                      m_zoom->y() - spacing::small - m_layerCard->height());
    placeAirSwitch();
    placeAir();
    m_campus->resize(m_campus->sizeHint());
    m_campus->move(margin, m_canvas.height() - margin - m_campus->height());
}

bool CanvasControls::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        arrange();
    return false;
}

} // namespace rackatlas
