#include "tests/support/files.h"

#include "core/exchange/projects.h"

#include <fstream>
#include <mutex>
#include <sstream>
#include <stdexcept>

namespace rackatlas::test {
namespace {

std::vector<std::string> cellsOf(const std::string& line)
{
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"')
            quoted = !quoted;
        else if (letter == ',' && !quoted)
            cells.emplace_back();
        else if (letter != '\r')
            cells.back() += letter;
    }
    return cells;
}

} // namespace

std::filesystem::path sourceFolder()
{
    return RACKATLAS_SOURCE_DIR;
}

Resources sourceResources()
{
    return [](std::string_view name) -> std::string_view {
        static std::mutex mutex;
        static std::map<std::string, std::string, std::less<>> files;
        const std::scoped_lock lock(mutex);
        auto found = files.find(name);
        if (found == files.end())
            found = files.emplace(name, contentsOf(sourceFolder() / "resources" / name)).first;
        return found->second;
    };
}

const Library& library()
{
    static const Library loaded = loadLibrary(sourceResources());
    return loaded;
}

std::optional<std::filesystem::path> referenceFile(const std::string& name)
{
    const std::filesystem::path file = sourceFolder().parent_path() / "shared" / "data" / name;
    return std::filesystem::exists(file) ? std::optional(file) : std::nullopt;
}

std::string contentsOf(const std::filesystem::path& file)
{
    const std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw std::runtime_error("cannot read " + file.string());
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

std::vector<std::map<std::string, std::string>> csvRows(const std::filesystem::path& file)
{
    std::istringstream stream(contentsOf(file));
    std::string line;
    std::getline(stream, line);
    const std::vector<std::string> header = cellsOf(line);
    std::vector<std::map<std::string, std::string>> rows;
    while (std::getline(stream, line)) {
        const std::vector<std::string> cells = cellsOf(line);
        auto& row = rows.emplace_back();
        for (std::size_t column = 0; column < std::min(cells.size(), header.size()); ++column)
            row[header[column]] = cells[column];
    }
    return rows;
}

} // namespace rackatlas::test
