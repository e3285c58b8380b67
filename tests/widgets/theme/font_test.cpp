#include "tests/support/pdf_reader.h"
#include "tests/support/suite.h"
#include "widgets/theme/theme.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPdfWriter>
#include <QRawFont>
#include <QTemporaryDir>

using namespace rackatlas;

class FontTest : public QObject {
    Q_OBJECT
private slots:
    void eachWeightHasItsOwnFace()
    {
        for (const auto& [style, face] :
             {std::pair(TextStyle::Body, "Regular"), std::pair(TextStyle::Caption, "Medium"),
              std::pair(TextStyle::Strong, "SemiBold")}) {
            const QRawFont font = QRawFont::fromFont(fontFor(style));
            QCOMPARE(font.familyName(), "RackAtlas Inter");
            QCOMPARE(font.styleName(), face);
        }
    }

    void digitsAreAllOneWidth()
    {
        // To half a pixel in ten digits: Inter's tabular 4 is a thousandth of an em narrower than the rest.
        for (const TextStyle style : {TextStyle::Body, TextStyle::Caption, TextStyle::Figure}) {
            const QFontMetricsF metrics(fontFor(style));
            for (const char* number : {"1111111111", "7474747474", "0123456789"})
                COMPARE_NEAR(metrics.horizontalAdvance(number), metrics.horizontalAdvance("0000000000"), 0.5);
        }
    }

    void textInAPdfCanBeReadBack()
    {
        const QString line = "Luleå (GB-300): 1,234.5 MW at 12:30, 3x4 -> office, 17 °C, 8 m², CO₂ −9 %";
        const QTemporaryDir folder;
        {
            QPdfWriter writer(folder.filePath("text.pdf"));
            writer.setResolution(96);
            QPainter painter(&writer);
            int baseline = 0;
            for (const TextStyle style : {TextStyle::Body, TextStyle::Caption, TextStyle::Strong}) {
                painter.setFont(fontFor(style));
                painter.drawText(0, baseline += 30, line);
            }
        }
        QCOMPARE(test::wordsOfPdf(folder.filePath("text.pdf")), QStringList(3, line).join(' '));
    }
};

RACKATLAS_TEST(FontTest)
#include "font_test.moc"
