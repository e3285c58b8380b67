#include "tests/support/suite.h"

#include <vector>

namespace rackatlas::test {
namespace {

std::vector<TestFactory>& factories()
{
    static std::vector<TestFactory> all;
    return all;
}

} // namespace

bool registerTest(TestFactory factory)
{
    factories().push_back(std::move(factory));
    return true;
}

int runTests(int argc, char** argv)
{
    QStringList arguments(argv, argv + argc);
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const TestFactory& factory : factories()) {
        const std::unique_ptr<QObject> test = factory();
        if (only.isEmpty() || only == test->metaObject()->className()) {
            ++ran;
            failed += QTest::qExec(test.get(), arguments);
        }
    }
    if (ran == 0)
        qWarning("No test class is named %s", qPrintable(only));
    return ran == 0 || failed > 0 ? 1 : 0;
}

} // namespace rackatlas::test
