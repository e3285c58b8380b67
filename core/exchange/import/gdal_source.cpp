#include "core/exchange/import/gdal_source.h"

#include "core/database/files.h"
#include "core/exchange/encoding.h"
#include "core/exchange/import/table.h"
#include "core/model/text.h"

#include <atomic>
#include <cpl_conv.h>
#include <cpl_http.h>
#include <cpl_string.h>
#include <cstring>
#include <gdal.h>
#include <mutex>
#include <ogr_srs_api.h>
#include <utility>

namespace rackatlas {
namespace {

constexpr std::array<const char*, 8> drivers{"XLSX", "ODS",  "GeoJSON",        "LIBKML",
                                             "KML",  "GPKG", "ESRI Shapefile", nullptr};

/// Every cell comes as text, the headings too, so that one reader serves all tables.
constexpr std::array<std::pair<const char*, const char*>, 7> options{{{"OGR_XLSX_HEADERS", "DISABLE"},
                                                                      {"OGR_XLSX_FIELD_TYPES", "STRING"},
                                                                      {"OGR_ODS_HEADERS", "DISABLE"},
                                                                      {"OGR_ODS_FIELD_TYPES", "STRING"},
                                                                      {"LIBKML_READ_GROUND_OVERLAY", "NO"},
                                                                      {"LIBKML_EXTERNAL_STYLE", "NO"},
                                                                      {"OGR_GEOJSON_DATE_AS_STRING", "YES"}}};

CPLHTTPResult* refuseRequest(const char* /*url*/, CSLConstList /*options*/, GDALProgressFunc /*progress*/,
                             void* /*progressData*/, CPLHTTPFetchWriteFunc /*write*/, void* /*writeData*/,
                             void* /*own*/)
{
    auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
    result->nStatus = 1;
    result->pszErrBuf = CPLStrdup("it refers to the network, which is not asked");
    return result;
}

/// The name under which GDAL opens what a ZIP archive holds.
std::string withinArchive(const std::string& archive)
{
    const std::string root = "/vsizip/{" + archive + "}";
    const CPLStringList names(VSIReadDirRecursive(root.c_str()));
    std::uint64_t unpacked = 0;
    std::string found;
    for (int index = 0; index < names.size(); ++index) {
        const std::string name = names[index];
        const std::string inside = root + '/' += name;
        if (VSIStatBufL status; VSIStatL(inside.c_str(), &status) == 0)
            unpacked += static_cast<std::uint64_t>(status.st_size);
        if (unpacked > table_limit::unpackedMb * 1'000'000)
            throw InputError(text(TR("unpacked, it is larger than the limit of %1 MB"),
                                  countOf(static_cast<double>(table_limit::unpackedMb))));
        if (name == "xl/workbook.xml" || name == "content.xml")
            found = name == "content.xml" ? ".ods" : ".xlsx";
        else if (const std::string suffix = suffixOf(name);
                 found.empty() && !name.starts_with("__MACOSX") && (suffix == ".kml" || suffix == ".shp"))
            found = inside;
    }
    if (found.empty())
        throw InputError(text(TR("it is a damaged archive, or holds no workbook, KML file or shapefile")));
    if (!found.starts_with('.'))
        return found;
    VSIRename(archive.c_str(), (archive + found).c_str());
    return archive + found;
}

} // namespace

/// A folder in memory, and GDAL's settings for this thread while a file is read.
class GdalSource::Confinement {
public:
    Confinement()
    {
        static std::once_flag once;
        std::call_once(once, GDALAllRegister);
        static std::atomic<unsigned> count;
        m_folder = "/vsimem/rackatlas-" + std::to_string(++count) + '/';
        OSRSetPROJEnableNetwork(0);
        CPLHTTPPushFetchCallback(refuseRequest, nullptr);
        CPLPushErrorHandlerEx(
            [](CPLErr level, CPLErrorNum /*number*/, const char* message) {
                auto& first = *static_cast<std::string*>(CPLGetErrorHandlerUserData());
                if (level >= CE_Failure && first.empty())
                    first = message;
            },
            &m_failure);
        for (const auto& [key, value] : options)
            CPLSetThreadLocalConfigOption(key, value);
    }

    Confinement(const Confinement&) = delete;
    Confinement& operator=(const Confinement&) = delete;

    ~Confinement()
    {
        VSIRmdirRecursive(m_folder.c_str());
        CPLPopErrorHandler();
        CPLHTTPPopFetchCallback();
    }

    std::string put(const std::string& suffix, std::string_view bytes) const
    {
        std::string name = m_folder + "file" + suffix;
        auto* copy = static_cast<GByte*>(CPLMalloc(bytes.size() + 1));
        std::memcpy(copy, bytes.data(), bytes.size());
        VSIFCloseL(VSIFileFromMemBuffer(name.c_str(), copy, bytes.size(), 1));
        return name;
    }

    std::string putShapefile(const std::string& path, std::string_view bytes) const
    {
        for (const auto& [suffix, capitals] :
             {std::pair(".shx", ".SHX"), {".dbf", ".DBF"}, {".prj", ".PRJ"}, {".cpg", ".CPG"}}) {
            for (const char* spelt : {suffix, capitals}) {
                const std::string part = path.substr(0, path.size() - 4) + spelt;
                if (std::error_code ignored; std::filesystem::exists(pathFrom(part), ignored))
                    put(suffix, readFile(part, table_limit::fileMb));
            }
        }
        if (VSIStatBufL status; VSIStatL((m_folder + "file.shx").c_str(), &status) != 0)
            throw InputError(text(TR("a shapefile needs its .shx and .dbf files beside it")));
        return put(".shp", bytes);
    }

    /// GDAL's own words, without the name of the copy.
    std::string takeFailure()
    {
        std::string words = std::exchange(m_failure, {});
        for (std::size_t at = words.find(m_folder); at != std::string::npos; at = words.find(m_folder))
            words.erase(at, m_folder.size());
        return decoded(words.substr(0, std::min(words.find('\n'), std::size_t{200})));
    }

private:
    std::string m_folder;
    std::string m_failure;
};

GdalSource::GdalSource(const std::string& path, std::string_view bytes) : m_confinement(std::make_unique<Confinement>())
{
    const std::string suffix = suffixOf(path);
    std::string name;
    if (bytes.starts_with("PK\x03\x04"))
        name = withinArchive(m_confinement->put(".zip", bytes));
    else if (suffix == ".shp")
        name = m_confinement->putShapefile(path, bytes);
    else if (suffix == ".geojson" || suffix == ".json")
        name = m_confinement->put(".geojson", decoded(bytes));
    else
        name = m_confinement->put(suffix, bytes);
    void* opened = GDALOpenEx(name.c_str(), GDAL_OF_VECTOR | GDAL_OF_READONLY, drivers.data(), nullptr, nullptr);
    if (opened)
        m_dataset.reset(opened, GDALClose);
    checkRead();
    if (!opened)
        throw InputError(text(TR("it is damaged, or is no %1 file"), excerpt(suffix)));
}

GdalSource::~GdalSource() = default;

void* GdalSource::dataset() const
{
    return m_dataset.get();
}

std::string GdalSource::driver() const
{
    return GDALGetDriverShortName(GDALGetDatasetDriver(dataset()));
}

std::string GdalSource::part(const std::string& name) const
{
    const std::string path = std::string("/vsizip/{") + GDALGetDescription(dataset()) + "}/" + name;
    GByte* bytes = nullptr;
    vsi_l_offset size = 0;
    if (VSIStatBufL status;
        VSIStatL(path.c_str(), &status) != 0 || VSIIngestFile(nullptr, path.c_str(), &bytes, &size, -1) == 0)
        return {};
    const std::unique_ptr<GByte, void (*)(void*)> held(bytes, VSIFree);
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

void GdalSource::checkRead() const
{
    if (const std::string failure = m_confinement->takeFailure(); !failure.empty())
        throw InputError(text(TR("it cannot be read: %1"), failure));
}

} // namespace rackatlas
