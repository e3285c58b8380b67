#include "tests/support/suite.h"

int main(int argc, char** argv)
{
    return rackatlas::test::runTests(argc, argv);
}
