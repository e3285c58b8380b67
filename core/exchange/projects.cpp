#include "core/exchange/projects.h"

#include "core/database/files.h"
#include "core/database/project_file.h"
#include "core/exchange/plan_json.h"

namespace rackatlas {
namespace {

Project openExample(std::string_view id, const Library& library)
{
    std::vector<std::string> known;
    for (const Example& example : examples())
        if (known.emplace_back(example.id) == id)
            return fromJson(library.resources("examples/" + known.back() + ".json"), library);
    throw unknown(TR("example"), id, known);
}

std::string folderOf(const std::string& path)
{
    return utf8Of(pathFrom(path).parent_path());
}

} // namespace

Library loadLibrary(const Resources& resources)
{
    return {resources, Atlas(resources), catalogFromJson(resources("catalog/catalog.json"))};
}

std::span<const Example> examples()
{
    static constexpr std::array all{
        Example{"campus-100k", TR("100,000-GPU campus"),
                TR("Six liquid-cooled halls of GB300 racks in Texas, on one fabric.")},
        Example{"retrofit", TR("Retrofit of an old hall"),
                TR("Will GB300 racks fit a hall built for 8 kW, and what would the works cost?")},
        Example{"two-campuses", TR("Two campuses, one model"),
                TR("Can sites 300 km apart train as one, and what if a route is cut?")},
        Example{"european-fleet", TR("European fleet"),
                TR("Training in the cool north, inference near the cities, and the links between.")},
        Example{"own-or-rent", TR("Own, colocate or rent"),
                TR("Three offers, a site that waits for power, and what the cash flow earns.")},
        Example{"fleet-29", TR("Global fleet of 29 sites"),
                TR("Who is served from where, and where should the next racks go?")},
    };
    return all;
}

Project openProject(const std::string& name, const Library& library)
{
    try {
        if (name.starts_with(examplePrefix))
            return openExample(std::string_view(name).substr(examplePrefix.size()), library);
        const std::string bytes = readFile(name);
        if (suffixOf(name) == ".json" && !looksLikeDatabase(bytes))
            return fromJson(bytes, library, folderOf(name));
        const Project project = fromDatabase(bytes);
        return project.with(withPlaces(project.base, library.atlas)); // a site may have been moved in SQL
    } catch (const InputError& error) {
        throw error.at(name);
    }
}

void saveProject(const Project& project, const std::string& path)
{
    const std::string suffix = suffixOf(path);
    if (suffix != ".rackatlas" && suffix != ".json")
        throw InputError(text(TR("%1: a project is saved as .rackatlas or .json"), path));
    replaceFile(path, suffix == ".json" ? toJson(project) : toDatabase(project));
}

} // namespace rackatlas
