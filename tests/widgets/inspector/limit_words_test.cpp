#include "tests/support/suite.h"
#include "widgets/inspector/limit_words.h"
#include "widgets/theme/bundle.h"

#include <QTranslator>

using namespace rackatlas;

class LimitWordsTest : public QObject {
    Q_OBJECT
private slots:
    void aLimitLosesItsCapitalInASentenceOnlyInEnglish()
    {
        QCOMPARE(nameInSentence(LimitKind::Space), "space");
        linkBundle();
        QTranslator german; // it takes itself out again
        QVERIFY(german.load("rackatlas_de", ":/translations"));
        QCoreApplication::installTranslator(&german);
        QCOMPARE(nameInSentence(LimitKind::Space), "Platz");
    }
};

RACKATLAS_TEST(LimitWordsTest)
#include "limit_words_test.moc"
