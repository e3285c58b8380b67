#include "core/model/validation.h"
#include "tests/app/planner.h"
#include "tests/support/suite.h"
#include "widgets/canvas/framing.h"

#include <QApplication>
#include <QMenu>
#include <QTimer>
#include <QWheelEvent>

#include <random>

using namespace rackatlas;
using test::Planner;

/// Buttons and keys in any order, also in the middle of drags and before the figures have caught up.
class RandomUseTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random;

    int below(std::size_t count) { return static_cast<int>(m_random() % count); }

    /// Half of the points lie on a site, a hall or a row.
    QPoint somewhere(Planner& planner, Canvas& canvas)
    {
        QPointF pixel(below(static_cast<std::size_t>(canvas.width()) - 60),
                      60 + below(static_cast<std::size_t>(canvas.height()) - 60));
        if (const auto& sites = planner.document().committed().sites; !sites.empty() && below(2) == 0) {
            const Site& site = *sites[below(sites.size())];
            Point point;
            if (!site.halls.empty()) {
                const Hall& hall = *site.halls[below(site.halls.size())];
                point =
                    hall.pose.toParent(hall.rows.empty() ? Point() : hall.rows[below(hall.rows.size())]->pose.centre);
            }
            const QPointF aim = canvas.view().siteTransform(site.position).map(toQt(point));
            pixel = canvas.view().viewport().adjusted(0, 60, -60, 0).contains(aim) ? aim : pixel;
        }
        return canvas.mapTo(&planner.window(), pixel.toPoint());
    }

    void pressAnyKey(Planner& planner)
    {
        static const QList<QKeyCombination> keys{Qt::Key_V,
                                                 Qt::Key_V,
                                                 Qt::Key_S,
                                                 Qt::Key_P,
                                                 Qt::Key_H,
                                                 Qt::Key_R,
                                                 Qt::Key_L,
                                                 Qt::Key_U,
                                                 Qt::Key_M,
                                                 Qt::Key_F,
                                                 Qt::Key_Z,
                                                 Qt::Key_Escape,
                                                 Qt::Key_Return,
                                                 Qt::Key_Backspace,
                                                 Qt::Key_Delete,
                                                 Qt::Key_Left,
                                                 Qt::Key_Up,
                                                 Qt::CTRL | Qt::Key_A,
                                                 Qt::CTRL | Qt::Key_C,
                                                 Qt::CTRL | Qt::Key_X,
                                                 Qt::CTRL | Qt::Key_V,
                                                 Qt::CTRL | Qt::Key_D,
                                                 Qt::CTRL | Qt::Key_R,
                                                 Qt::CTRL | Qt::Key_Z,
                                                 Qt::CTRL | Qt::Key_Y};
        const QKeyCombination chosen = keys[below(static_cast<std::size_t>(keys.size()))];
        QTest::keyClick(planner.window().windowHandle(), chosen.key(), chosen.keyboardModifiers());
    }

    void visitAnyObject(Planner& planner, Canvas& canvas)
    {
        std::vector<ObjectId> ids;
        walk(planner.plan(), [&](const Trail& trail) {
            if (trail.last().schema->hasIds() && !trail.as<Row>())
                ids.push_back(trail.last().id());
        });
        const ObjectId id = ids[below(ids.size())];
        canvas.jumpTo(framed(planner.plan(), id, canvas.size()));
        if (below(4) == 0)
            emit planner.window().workspace().explanationRequested(planner.window().workspace().scope(),
                                                                   "cost_per_gpu_hour");
    }

private slots:
    void thePlanStaysValidAndUndoBringsBackTheFirst()
    {
        m_random.seed(static_cast<unsigned>(qEnvironmentVariableIntValue("RACKATLAS_SEED")));
        Planner planner;
        planner.click("example:european-fleet");
        const Plan first = planner.plan();
        Canvas& canvas = planner.canvas();
        QWindow* window = planner.window().windowHandle();
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->done(below(2));
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
                menu->close();
        });
        answer.start(5);

        bool down = false;
        int edits = 0;
        for (int step = 0; step < 500; ++step) {
            const QPoint point = somewhere(planner, canvas);
            const Qt::KeyboardModifiers modifiers = below(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier;
            if (const int action = below(20); action < 7) {
                QTest::mouseMove(window, point);
                QTest::mouseEvent((down = !down) ? QTest::MousePress : QTest::MouseRelease, window, Qt::LeftButton,
                                  modifiers, point);
            } else if (action < 12) {
                QTest::mouseMove(window, point);
            } else if (action < 18) {
                planner.window().activateWindow();
                canvas.setFocus();
                pressAnyKey(planner);
            } else if (action == 18) {
                QWheelEvent wheel(canvas.mapFrom(&planner.window(), point), {}, {}, {0, below(1200) - 600}, {}, {},
                                  Qt::NoScrollPhase, false);
                QApplication::sendEvent(&canvas, &wheel);
            } else {
                visitAnyObject(planner, canvas);
            }
            checkPlan(planner.document().committed());
            edits = std::max(edits, planner.document().history().count());
        }
        if (down)
            QTest::mouseRelease(window, Qt::LeftButton);
        QVERIFY(edits > 10);
        planner.document().history().setIndex(0);
        planner.settle();
        QVERIFY(planner.plan() == first);
        QVERIFY(planner.document().results()->plan == first);
    }
};

RACKATLAS_TEST(RandomUseTest)
#include "random_use_test.moc"
