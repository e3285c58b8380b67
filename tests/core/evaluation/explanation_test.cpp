#include "core/evaluation/explanation.h"

#include "core/studies/options.h"
#include "tests/support/money.h"
#include "tests/support/suite.h"

#include <map>

using namespace rackatlas;
using namespace rackatlas::test;

class ExplanationLanguageTest : public QObject {
    Q_OBJECT

    static Language german()
    {
        return {[](const char* words) {
            static const std::map<std::string, std::string> known{{"%1-%2", "%2/%1"}, {"Build", "Eigenbau"}};
            return known.contains(words) ? known.at(words) : words;
        }};
    }

private slots:
    void theMonthOfAStepIsWrittenAsItsReaderDoes()
    {
        const auto results = plainMegawatt("'grid_mw': 5, 'grid_steps': [{'mw': 10, 'ready': '2029-06'}]", "");
        const StepPtr contracted = results->sites.front()->figures.contracted.step;
        VERIFY_CONTAINS(explanationOf(contracted), "Grid step (2029-06)");
        VERIFY_CONTAINS(explanationOf(contracted, german()), "Grid step (06/2029)");
    }

    void anOptionIsNamedInTheReadersLanguage()
    {
        const OptionStudy study = studyOptions(*plainMegawatt("", "'rent_per_gpu_hour': 6"), planId).value();
        const CostOption& rent = *std::ranges::find(study.options, OptionKind::OnDemand, &CostOption::kind);
        VERIFY_CONTAINS(explanationOf(rent.breakEven.step, german()), "TCO (Eigenbau)");
    }

    void aNameStaysAsItIsEvenIfItReadsLikeEither()
    {
        for (const std::string name : {"2029-06", "Build"})
            VERIFY_CONTAINS(explanationOf(namedFor(name, oneYear()).step, german()), "(" + name + ")");
    }
};

RACKATLAS_TEST(ExplanationLanguageTest)
#include "explanation_test.moc"
