#include "widgets/dialogs/floor_plan_dialog.h"

#include "widgets/canvas/backdrop_painter.h"
#include "widgets/dialogs/point_picker.h"
#include "widgets/document/workspace.h"
#include "widgets/inspector/editors.h"
#include "widgets/inspector/field_text.h"
#include "widgets/theme/style.h"
#include "widgets/theme/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace rackatlas {
namespace {

const Field& distanceField()
{
    return *FloorPlan::schema().field("width_m");
}

Point sizeOf(const QImage& picture)
{
    return {static_cast<double>(picture.width()), static_cast<double>(picture.height())};
}

} // namespace

FloorPlanDialog::FloorPlanDialog(Workspace& workspace, Hall hall, std::string stored, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_hall(std::move(hall)),
      m_stored(std::move(stored)),
      m_picture(pictureIn(m_stored, floorPlanLimits)),
      m_picker(new PointPicker(m_picture)),
      m_apart(new UnitEdit(qt(symbolOf(editedUnit(distanceField()), uiLanguage())))),
      m_step(plainLabel({}, TextStyle::Strong)),
      m_place(new QPushButton(tr("&Place it")))
{
    setWindowTitle(tr("Floor plan of %1").arg(qt(m_hall.name)));
    resize(1000, 640);
    m_step->setObjectName("floorPlan:step");
    m_step->setWordWrap(true);
    m_picker->setAccessibleName(tr("The floor plan. Arrow keys move a cross, and Space sets a point."));
    m_apart->setObjectName("floorPlan:apart");
    m_apart->setText(editedText(distanceField(), m_hall.width.si));
    m_apart->setFixedWidth(120);
    m_place->setObjectName("floorPlan:accept");
    m_place->setDefault(true);
    setRole(m_place, "primary");
    QLabel* label = plainLabel(tr("&Distance from 1 to 2"), TextStyle::Body, "muted");
    label->setBuddy(m_apart);
    auto* again = new QPushButton(tr("&Start again"));
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* buttons = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{label, m_apart, again, cancel, m_place})
        buttons->addWidget(widget);
    buttons->insertStretch(3);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(spacing::medium);
    column->addWidget(m_step);
    column->addWidget(
        plainLabel(tr("The wheel zooms · Drag to pan · Or use the arrow keys and Space"), TextStyle::Small, "muted"));
    column->addWidget(m_picker, 1);
    column->addLayout(buttons);

    connect(m_picker, &PointPicker::pointsChanged, this, &FloorPlanDialog::showState);
    connect(m_apart, &QLineEdit::textChanged, this, &FloorPlanDialog::showState);
    connect(again, &QPushButton::clicked, this, [this] { m_picker->setPoints({}); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_place, &QPushButton::clicked, this, &FloorPlanDialog::accept);
    const Shared<FloorPlan>* before = workspace.document().project().backdrop->floorPlanOf(m_hall.uid);
    if (before && (*before)->picture == m_stored && !m_picture.isNull()) {
        const WallMarks marks = marksOf(**before, m_hall, sizeOf(m_picture));
        m_picker->setPoints({toQt(marks.corner), toQt(marks.along)});
    }
    m_picker->setFocus();
    showState();
}

FloorPlan FloorPlanDialog::placed() const
{
    if (m_picture.isNull())
        throw InputError(text(TR("the picture is damaged")));
    const QList<QPointF>& points = m_picker->points();
    const Length apart{typedNumber(distanceField(), m_apart->text().toStdString())};
    return floorPlanFor(m_hall, {}, sizeOf(m_picture), {fromQt(points[0]), fromQt(points[1]), apart});
}

void FloorPlanDialog::showState()
{
    const qsizetype count = m_picker->points().size();
    m_place->setEnabled(false);
    m_picker->setOutline({});
    setRole(m_step, "");
    if (count < 2) {
        m_step->setText(
            count == 0
                ? tr("1. Click the hall's lower left corner.")
                : tr("2. Click its lower right corner, or any point of the lower wall whose distance you know."));
        return;
    }
    try {
        const WallMarks wall = marksOf(placed(), m_hall, sizeOf(m_picture));
        const QPointF along = toQt(wall.along - wall.corner);
        const QPointF across = QPointF(along.y(), -along.x()) * (m_hall.depth / m_hall.width);
        const QPointF corner = toQt(wall.corner);
        m_picker->setOutline(QList{corner, corner + along, corner + along + across, corner + across});
        m_step->setText(tr("The frame is the hall as it is drawn, %1 by %2. Click again to move the nearer point.")
                            .arg(shown(amount(m_hall.width)), shown(amount(m_hall.depth))));
        m_place->setEnabled(true);
    } catch (const InputError& error) {
        m_step->setText(sentence(error));
        setRole(m_step, "violation");
    }
}

void FloorPlanDialog::accept()
{
    if (!m_place->isEnabled())
        return;
    Document& document = m_workspace.document();
    try {
        FloorPlan drawing = placed();
        drawing.picture = m_stored;
        document.applyToProject(tr("Place a floor plan"), withFloorPlan(document.project(), std::move(drawing)));
    } catch (const InputError& error) {
        m_step->setText(sentence(error));
        setRole(m_step, "violation");
        return;
    }
    emit m_workspace.revealRequested(m_hall.uid);
    QDialog::accept();
}

} // namespace rackatlas
