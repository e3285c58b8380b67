// JSON plans. What is read must be written and read again as it is.

#include "core/exchange/plan_json.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/files.h"

namespace rackatlas::test {

void fuzz(std::string_view bytes)
{
    std::optional<Project> project;
    expect([&] { return (project = fromJson(bytes, library())).has_value(); });
    if (project && fromJson(toJson(*project), library()) != project->tidied())
        std::abort();
}

} // namespace rackatlas::test
