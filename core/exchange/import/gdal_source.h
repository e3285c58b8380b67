#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace rackatlas {

/// A file that GDAL has opened, for one thread.
class GdalSource {
public:
    /// Throws InputError.
    GdalSource(const std::string& path, std::string_view bytes);
    ~GdalSource();

    /// A GDALDatasetH.
    void* dataset() const;
    /// Such as "XLSX".
    std::string driver() const;
    /// A file of the archive that a workbook is; empty if it has none.
    std::string part(const std::string& name) const;
    /// Throws InputError if GDAL has met damage since the file was opened.
    void checkRead() const;

private:
    class Confinement;
    std::unique_ptr<Confinement> m_confinement;
    std::shared_ptr<void> m_dataset;
};

} // namespace rackatlas
