#include "tests/support/suite.h"
#include "widgets/inspector/figure_tiles.h"
#include "widgets/inspector/result_list.h"
#include "widgets/pages/figure_button.h"
#include "widgets/panels/figure_cell.h"

#include <QSignalSpy>

using namespace rackatlas;

class PaintedButtonTest : public QObject {
    Q_OBJECT
private slots:
    void enterPressesEveryKindOfFigure()
    {
        QWidget window;
        static constexpr std::array<TileOf, 1> shownTiles{{{"gpus", "GPUS"}}};
        const FigureTiles tiles("site", shownTiles);
        ResultList lines(QString("Results"));
        lines.display({{.label = "Racks", .value = "16", .key = "racks"}});
        FigureCell cell(&window);
        FigureButton figure(&window);
        for (QAbstractButton* button :
             std::array<QAbstractButton*, 4>{tiles.findChild<QAbstractButton*>("site:gpus"),
                                             lines.findChild<QAbstractButton*>("result:racks"), &cell, &figure}) {
            const QSignalSpy clicks(button, &QAbstractButton::clicked);
            QTest::keyClick(button, Qt::Key_Return);
            QCOMPARE(clicks.size(), 1);
        }
    }
};

RACKATLAS_TEST(PaintedButtonTest)
#include "painted_button_test.moc"
