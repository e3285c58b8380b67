#include "core/exchange/weather_paths.h"

#include "core/database/files.h"
#include "core/editing/weather_files.h"
#include "core/exchange/epw.h"
#include "core/model/validation.h"

#include <algorithm>

namespace rackatlas {
namespace {

bool exists(const std::string& path)
{
    std::error_code ignored;
    return std::filesystem::exists(pathFrom(path), ignored);
}

std::string pathIn(const std::string& folder, const std::string& name)
{
    const std::string given = utf8Of(pathFrom(folder) / pathFrom(name));
    std::string portable = given; // the plan may have been written on Windows
    std::ranges::replace(portable, '\\', '/');
    return !exists(given) && exists(portable) ? portable : given;
}

} // namespace

std::string WeatherPaths::idOf(const std::string& name, Plan& plan)
{
    if (!m_folder)
        return name;
    const std::string path = pathIn(*m_folder, name);
    if (findEntry(plan.catalog.weatherFiles, name) && (!m_madeUp.contains(name) || !exists(path)))
        return name;
    if (!exists(path)) {
        const std::string near = nearest(name, namesIn(*Plan::schema().list(catalog_key::weatherFiles), &plan));
        throw InputError(near.empty() ? text(TR("there is no file \"%1\""), path)
                                      : text(TR("there is no file \"%1\", and the plan embeds none of that name; the "
                                                "nearest is \"%2\""),
                                             path, near));
    }
    if (!m_files.contains(path))
        m_files.emplace(path, openEpw(path));
    const std::size_t before = plan.catalog.weatherFiles.size();
    std::string id = embed(plan, m_files.at(path));
    if (plan.catalog.weatherFiles.size() > before)
        m_madeUp.insert(id);
    return id;
}

} // namespace rackatlas
