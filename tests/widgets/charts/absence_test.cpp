#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "widgets/charts/cost_briefing.h"

using namespace rackatlas;

namespace {

struct Reason {
    const char* folder;
    const char* note;
    const char* inShort;
};

constexpr std::array<Reason, 19> reasons{{
    {"studies", "Both spend the same.", "The same"},
    {"finance", "No GPU-hour is sold before the horizon.", "Nothing sold"},
    {"evaluation", "There are no GPUs.", "No GPUs"},
    {"evaluation", "At zero utilisation no GPU-hour is used.", "Not used"},
    {"finance", "No GPU-hour is used before the horizon.", "Not used"},
    {"studies", "No GPU-hour is used.", "Not used"},
    {"finance", "There is no CapEx to earn back. Judge by the NPV.", "No CapEx"},
    {"finance", "The cash is not earned back before the horizon.", "Not by the horizon"},
    {"finance", "Revenue covers the costs from the first month.", "At once"},
    {"finance", "The plan gains at every discount rate.", "Always gains"},
    {"finance", "The plan loses at every discount rate.", "Always loses"},
    {"studies", "It costs more at any use.", "Always dearer"},
    {"studies", "It costs less at any use.", "Always cheaper"},
    {"studies", "It costs less only nearer to full use.", "Cheaper if busier"},
    {"studies", "It costs more only at lower use.", "Dearer if idler"},
    {"studies", "It has spent more from the first day.", "From day one"},
    {"studies", "It spends less to the end, but leaves less of value.", "By remaining value"},
    {"studies", "It has still spent less at the horizon.", "Not reached"},
    {"studies", "No rack is live during the term.", "Not used"},
}};

std::string sourcesIn(const char* folder)
{
    std::string all;
    for (const auto& file : std::filesystem::recursive_directory_iterator(test::sourceFolder() / "core" / folder))
        if (file.is_regular_file())
            all += test::contentsOf(file.path());
    return all;
}

} // namespace

class AbsenceTest : public QObject {
    Q_OBJECT
private slots:
    /// absenceInShort() knows a note by its English words, so the two must be reworded together.
    void eachNoteIsStillTheEnginesAndHasItsShortWords()
    {
        for (const Reason& reason : reasons) {
            QVERIFY2(sourcesIn(reason.folder).find('"' + std::string(reason.note) + '"') != std::string::npos,
                     reason.note);
            QCOMPARE(absenceInShort(AnyTerm{steps::absent("Figure", Measure::Share, reason.note)}), reason.inShort);
        }
    }
};

RACKATLAS_TEST(AbsenceTest)
#include "absence_test.moc"
