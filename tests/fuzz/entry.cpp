#include "tests/fuzz/fuzz.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    rackatlas::test::fuzz({bytes, size});
    return 0;
}
