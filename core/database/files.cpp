#include "core/database/files.h"

#include "core/model/spelling.h"
#include "core/model/text.h"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace rackatlas {
namespace {

namespace fs = std::filesystem;

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

std::error_code writeAndSync(const fs::path& path, std::string_view bytes)
{
#ifdef _WIN32
    std::FILE* file = _wfopen(path.c_str(), L"wbx");
    const auto sync = [&] { return _commit(_fileno(file)); };
#else
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    const auto sync = [&] { return fsync(fileno(file)); };
#endif
    if (!file)
        return lastError();
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 && sync() == 0;
    const std::error_code error = written ? std::error_code() : lastError();
    return std::fclose(file) != 0 && written ? lastError() : error;
}

/// Makes the rename itself survive a power cut. The file is whole whether or not this works.
void syncFolder([[maybe_unused]] const fs::path& folder)
{
#ifndef _WIN32
    if (const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY); handle >= 0) {
        fsync(handle);
        close(handle);
    }
#endif
}

std::error_code replace(const fs::path& given, std::string_view bytes)
{
    std::error_code error;
    const fs::path target =
        fs::weakly_canonical(fs::absolute(given, error), error); // a link keeps pointing at the file
    if (error)
        return error;
    const fs::file_status old = fs::status(target, error);
    if (fs::exists(old) && !fs::is_regular_file(old))
        return std::make_error_code(fs::is_directory(old) ? std::errc::is_a_directory : std::errc::invalid_argument);
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
        return std::make_error_code(std::errc::permission_denied);

    const fs::path temporary = target.parent_path() / (".rackatlas-" + std::to_string(std::random_device()()) + ".tmp");
    error = writeAndSync(temporary, bytes);
    std::error_code ignored;
    if (!error && fs::exists(old))
        fs::permissions(temporary, old.permissions(), ignored);
    if (!error)
        fs::rename(temporary, target, error);
    if (error)
        fs::remove(temporary, ignored);
    else
        syncFolder(target.parent_path());
    return error;
}

} // namespace

fs::path pathFrom(const std::string& utf8)
{
    return {std::u8string(utf8.begin(), utf8.end())};
}

std::string utf8Of(const fs::path& path)
{
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

std::string suffixOf(const std::string& path)
{
    return lowered(utf8Of(pathFrom(path).extension()));
}

std::string readFile(const std::string& path, std::uintmax_t largestFileMb)
{
    std::error_code error;
    if (fs::is_other(fs::status(pathFrom(path), error)))
        throw InputError(text(TR("cannot read it: it is not a regular file")));
    const std::uintmax_t size = fs::file_size(pathFrom(path), error);
    if (error)
        throw InputError(text(TR("cannot read it: %1"), error.message()));
    if (size > largestFileMb * 1'000'000)
        throw InputError(text(TR("it is larger than the limit of %1 MB"), countOf(static_cast<double>(largestFileMb))));
    std::string bytes(size, '\0');
    std::ifstream stream(pathFrom(path), std::ios::binary);
    if (!stream || !stream.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw InputError(text(TR("cannot read it: %1"), lastError().message()));
    return bytes;
}

void replaceFile(const std::string& path, std::string_view bytes)
{
    if (const std::error_code error = replace(pathFrom(path), bytes))
        throw InputError(text(TR("%1: cannot write it: %2"), path, error.message()));
}

} // namespace rackatlas
