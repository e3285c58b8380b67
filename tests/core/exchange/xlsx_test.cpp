#include "core/exchange/workbook/xlsx.h"

#include "tests/support/suite.h"

using namespace rackatlas;
using namespace rackatlas::workbook;

class XlsxTest : public QObject {
    Q_OBJECT

private slots:
    void aBookThatIsStoppedBeforeASheetOfMonthsGivesNothing()
    {
        const Language language;
        Sheet sheet("Cash", language);
        sheet.open(sheet.name(), text("A note"));
        sheet.addHeadings({"Line", "Total", "January", "February"}, 1);
        sheet.firstMonthColumn = 2;
        sheet.freeze(1);
        const Book book{"Title", "$", {&sheet}};

        const std::stop_source source;
        QVERIFY(xlsxOf(book, source.get_token()).value_or("").starts_with("PK"));
        source.request_stop();
        QVERIFY(!xlsxOf(book, source.get_token()));
    }
};

RACKATLAS_TEST(XlsxTest)
#include "xlsx_test.moc"
