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
    QStringList only;
    if (arguments.size() > 1 && !arguments[1].startsWith('-'))
        only = arguments.takeAt(1).split(',');
    QStringList unknown = only;
    int failed = 0;
    for (const TestFactory& factory : factories()) {
        const std::unique_ptr<QObject> test = factory();
        if (only.isEmpty() || unknown.removeOne(test->metaObject()->className()))
            failed += QTest::qExec(test.get(), arguments);
    }
    if (!unknown.isEmpty())
        qWarning("No test class is named %s", qPrintable(unknown.join(" or ")));
    return !unknown.isEmpty() || factories().empty() || failed > 0 ? 1 : 0;
}

} // namespace rackatlas::test
