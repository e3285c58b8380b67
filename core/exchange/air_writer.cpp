#include "core/exchange/air_writer.h"

#include "core/exchange/results_writer.h"
#include "core/exchange/text_table.h"
#include "core/model/spelling.h"
#include "core/model/tree.h"

#include <bit>
#include <cstring>

namespace rackatlas {
namespace {

Json racksOf(const HallAir& air)
{
    Json::Array racks;
    for (std::size_t index = 0; index < air.inletsC.size(); ++index) {
        const AirRack& rack = air.setup.racks[index];
        Json& json = racks.emplace_back();
        json.add("name", {rack.name});
        json.add("x_m", {rack.box.pose.centre.x});
        json.add("y_m", {rack.box.pose.centre.y});
        json.add("heat_kw", {rack.heat / kilowatt});
        json.add("inlet_c", {air.inletsC[index]});
        json.add("class", {std::string(nameOf(rack.limits.grade))});
        json.add("recommended_c", {rack.limits.recommendedC});
        json.add("allowable_c", {rack.limits.allowableC});
    }
    return {std::move(racks)};
}

Json handlersOf(const HallAir& air)
{
    Json::Array handlers;
    for (const AirHandlerState& handler : air.setup.handlers) {
        Json& json = handlers.emplace_back();
        json.add("name", {handler.name});
        json.add("failed", {!handler.cooler});
        if (!handler.cooler || !air.field)
            continue;
        const air::Pass& pass = air.field->coolers[*handler.cooler];
        json.add("airflow_m3_per_s", {air.setup.room.coolers[*handler.cooler].flow});
        json.add("return_c", {pass.inC});
        json.add("supply_c", {pass.outC});
        json.add("heat_kw", {pass.heat * watt / kilowatt});
    }
    return {std::move(handlers)};
}

double cellsOf(const HallAir& air)
{
    return air.field ? air.field->grid.cells() : 0;
}

/// The arrays of a VTK file, each after its length in bytes.
class Appendix {
public:
    template <typename T>
    std::string add(const std::string& attributes, const std::vector<T>& values)
    {
        std::string element =
            "<DataArray " + attributes + R"( format="appended" offset=")" + std::to_string(m_bytes.size()) + "\"/>\n";
        const std::uint64_t length = values.size() * sizeof(T);
        append(&length, sizeof length);
        append(values.data(), length);
        return element;
    }

    const std::string& bytes() const { return m_bytes; }

private:
    void append(const void* data, std::size_t length)
    {
        m_bytes.resize(m_bytes.size() + length);
        std::memcpy(&m_bytes[m_bytes.size() - length], data, length);
    }

    std::string m_bytes;
};

/// With every digit, whatever the locale.
std::string tripleOf(double x, double y, double z)
{
    return shortestDigits(x) + ' ' + shortestDigits(y) + ' ' + shortestDigits(z);
}

} // namespace

std::string airAsJson(const HallAir& air, const Plan& plan)
{
    Json json;
    json.add("version", {double{resultsVersion}});
    json.add("hall", {air.setup.path});
    json.add("cells", {cellsOf(air)});
    json.add("cell_size_m", {air.setup.cellSize});
    json.add("coarsened", {air.setup.coarsened});
    for (const Reported& item : reported(air))
        put(json, item);
    json.add("racks", racksOf(air));
    json.add("air_handlers", handlersOf(air));
    json.add("findings", findingsAsJson(air.findings, plan));
    return toText(json);
}

std::string airAsText(const HallAir& air, const Plan& plan)
{
    const Language language = languageOf(plan);
    TextTable table;
    for (const Reported& item : reported(air))
        table.push_back({item.label, cellOf(item.term, language)});
    table.push_back({"Cells", format(countOf(cellsOf(air)), language)});
    return locate(plan, air.setup.hall).title() + ": " + summaryOf(air).in(language) + "\n\n" + aligned(table) + '\n' +
           findingsAsText(air.findings, plan);
}

std::string airAsVti(const air::AirField& field)
{
    const auto [width, depth, height] = field.grid.counts;
    const auto [dx, dy, dz] = field.grid.sizes;
    const std::string extent =
        "0 " + std::to_string(width) + " 0 " + std::to_string(depth) + " 0 " + std::to_string(height);
    Appendix appendix;
    std::string file = "<?xml version=\"1.0\"?>\n";
    file += R"(<VTKFile type="ImageData" version="1.0" header_type="UInt64" byte_order=")";
    file += std::endian::native == std::endian::little ? "LittleEndian\">\n" : "BigEndian\">\n";
    file += "<ImageData WholeExtent=\"" + extent + "\" Origin=\"" + tripleOf(-width * dx / 2, -depth * dy / 2, 0) +
            "\" Spacing=\"" + tripleOf(dx, dy, dz) + "\">\n";
    file += "<Piece Extent=\"" + extent + "\">\n<CellData Scalars=\"temperature_c\" Vectors=\"velocity_m_per_s\">\n";
    file += appendix.add(R"(type="Float32" Name="temperature_c")", field.temperatures);
    file += appendix.add(R"(type="Float32" Name="velocity_m_per_s" NumberOfComponents="3")", field.velocities);
    file += appendix.add(R"(type="UInt8" Name="kind")", field.grid.fills);
    file += "</CellData>\n</Piece>\n</ImageData>\n<AppendedData encoding=\"raw\">\n_";
    return file + appendix.bytes() + "\n</AppendedData>\n</VTKFile>\n";
}

} // namespace rackatlas
