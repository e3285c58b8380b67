#include "widgets/report/page_flow.h"

#include "tests/support/suite.h"

#include <QPainter>

using namespace rackatlas;

class PageFlowTest : public QObject {
    Q_OBJECT

    QStringList m_painted;

    Block block(const QString& name, double height)
    {
        return {height, [this, name](QPainter& painter) {
                    m_painted << name + "@" + QString::number(painter.transform().dy());
                }};
    }

    QStringList pagesOf(const PageFlow& flow)
    {
        QImage image(1, 1, QImage::Format_RGB32);
        QPainter painter(&image);
        QStringList pages;
        for (std::size_t page = 0; page < flow.pageCount(); ++page) {
            m_painted.clear();
            flow.paint(painter, page);
            pages << m_painted.join(' ');
        }
        return pages;
    }

private slots:
    void aHeadingMovesWithWhatFollowsIt()
    {
        PageFlow flow({100, 100});
        flow.add(block("text", 60), 5);
        flow.addKeptWithNext(block("heading", 10), 2);
        flow.add(block("chart", 24));
        QCOMPARE(pagesOf(flow), QStringList({"text@0", "heading@0 chart@12"}));
    }

    void whatIsKeptTogetherBreaksIfNoPageHoldsIt()
    {
        PageFlow flow({100, 100});
        Block heading = block("heading", 50);
        heading.anchor = true;
        flow.add(block("text", 10));
        flow.addKeptWithNext(heading);
        flow.add(block("chart", 60));
        QCOMPARE(pagesOf(flow), QStringList({"text@0", "heading@0", "chart@0"}));
        QCOMPARE(flow.anchors().at(0).page, 1U);
    }

    void aHeaderStartsEachPageUntilItsTableEnds()
    {
        PageFlow flow({100, 100});
        flow.setRepeated(block("header", 10));
        flow.add(block("a", 100));
        flow.add(block("b", 60));
        flow.setRepeated({});
        flow.add(block("c", 60));
        QCOMPARE(pagesOf(flow), QStringList({"a@0", "header@0 b@10", "c@0"}));
    }
};

RACKATLAS_TEST(PageFlowTest)

#include "page_flow_test.moc"
