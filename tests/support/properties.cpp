#include "tests/support/properties.h"

#include "core/database/tables.h"
#include "tests/support/plans.h"

#include <QRegularExpression>
#include <QTest>

namespace rackatlas::test {

void forSeeds(int count, const std::function<void(RandomEdits&)>& check)
{
    count *= std::max(1, qEnvironmentVariableIntValue("RACKATLAS_SEEDS"));
    for (int seed = 1; seed <= count; ++seed) {
        RandomEdits random(static_cast<std::uint32_t>(seed));
        const std::string error = errorOf([&] { check(random); });
        QVERIFY2(error.empty() && !QTest::currentTestFailed(), ("seed " + std::to_string(seed) + " " + error).c_str());
    }
}

std::string nameOf(const Schema& schema, const Field& field)
{
    return std::string(schema.table) + ":" + std::string(field.key);
}

std::set<std::string> allFields()
{
    std::set<std::string> names;
    for (const Field& field : Plan::schema().fields)
        names.insert(nameOf(Plan::schema(), field));
    for (const ChildList* list : allLists())
        for (const Field& field : list->schema->fields)
            names.insert(nameOf(*list->schema, field));
    return names;
}

std::string listed(const std::set<std::string>& names)
{
    std::string all;
    for (const std::string& name : names)
        all.append(name).append(" ");
    return all;
}

std::string nonsenseIn(const std::string& output)
{
    static const QRegularExpression nonsense("[^a-z](nan|inf)[^a-z]|  null");
    return nonsense.match(QString::fromStdString(output)).captured().toStdString();
}

} // namespace rackatlas::test
