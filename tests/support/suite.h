#pragma once

#include <QObject>
#include <QTest>

#include <cmath>
#include <functional>
#include <memory>

namespace rackatlas::test {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

bool registerTest(TestFactory factory);

/// Runs every registered class, or those that the first argument lists with commas. Other arguments go to Qt Test.
int runTests(int argc, char** argv);

} // namespace rackatlas::test

/// Adds a Qt Test class to its folder's executable.
#define RACKATLAS_TEST(Class)                                                                                          \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        rackatlas::test::registerTest([] { return std::unique_ptr<QObject>(std::make_unique<Class>()); });

/// Fails unless `actual` lies within `tolerance` of `expected`.
#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), qPrintable(QString("%1 is not within %2 of %3")           \
                                                                            .arg(double(actual), 0, 'g', 10)           \
                                                                            .arg(double(tolerance))                    \
                                                                            .arg(double(expected), 0, 'g', 10)))
