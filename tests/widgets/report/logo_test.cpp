#include "widgets/report/logo.h"

#include "core/database/files.h"
#include "core/model/presentation.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace rackatlas;

class LogoTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::string saved(const QImage& image, const char* name)
    {
        image.save(m_folder.filePath(name));
        return m_folder.filePath(name).toStdString();
    }

    static QImage plain(QSize size, QImage::Format format = QImage::Format_ARGB32)
    {
        QImage image(size, format);
        image.fill(Qt::color1);
        return image;
    }

private slots:
    void aSmallPictureKeepsItsPixels()
    {
        QImage image = plain({40, 20});
        image.setPixelColor(3, 4, QColor(10, 20, 30, 40));
        QCOMPARE(logoPicture(logoFromFile(saved(image, "small.png"))), image);
        QVERIFY(logoAddress(logoFromFile(saved(image, "small.jpg"))).startsWith("data:image/jpeg;base64,/9j/"));
    }

    void noiseIsScaledDownUntilItFits()
    {
        QImage image = plain({1100, 1100});
        QRandomGenerator random(1);
        random.fillRange(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 4);
        const std::string stored = logoFromFile(saved(image, "noise.png"));
        QVERIFY(stored.size() <= longestLogo);
        QCOMPARE(logoPicture(stored).size(), QSize(825, 825));
    }

    void badFilesAreRefusedInWords()
    {
        VERIFY_REFUSED(logoFromFile(saved(plain({8, 8}), "other.bmp")), "other.bmp: it is not a PNG or a JPEG");
        const std::string path = saved(plain({80, 80}), "cut.png");
        replaceFile(path, test::contentsOf(path).substr(0, 60));
        VERIFY_REFUSED(logoFromFile(path), "the picture is damaged");
        VERIFY_REFUSED(logoFromFile(path + ".missing"), "cut.png.missing");
    }

    void aSmallFileOfTooManyPixelsIsNeverDecoded()
    {
        const std::string path = saved(plain({6000, 6000}, QImage::Format_Mono), "huge.png");
        VERIFY_REFUSED(logoFromFile(path), "more than 30 million pixels");
        QVERIFY(logoPicture(QByteArray::fromStdString(test::contentsOf(path)).toBase64().toStdString()).isNull());
        QVERIFY(logoAddress("iVBORw0KGg\"><script>").isEmpty());
    }
};

RACKATLAS_TEST(LogoTest)

#include "logo_test.moc"
