#include "core/exchange/workbook/xlsx.h"

#include "core/database/files.h"
#include "core/exchange/workbook/looks.h"

#include <xlsxwriter.h>

#include <algorithm>
#include <clocale>
#include <cmath>
#include <map>
#include <memory>
#include <random>

namespace rackatlas::workbook {
namespace {

/// Excel's limit, in characters.
constexpr std::size_t longestFormula = 8192;

void check(lxw_error error)
{
    if (error != LXW_NO_ERROR)
        throw InputError(text(TR("the workbook cannot be put together: %1"), std::string(lxw_strerror(error))));
}

/// libxlsxwriter 1.1.4 can only write to a file.
class ScratchFolder {
public:
    ScratchFolder()
    {
        std::error_code error;
        const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
        std::random_device random;
        m_path = parent / ("rackatlas-" + std::to_string(random()) + std::to_string(random()));
        if (error || !std::filesystem::create_directory(m_path, error))
            throw InputError(text(TR("the folder for temporary files cannot be used: %1"), error.message()));
        std::filesystem::permissions(m_path, std::filesystem::perms::owner_all, error);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder()
    {
        std::error_code ignored;
        std::filesystem::remove_all(m_path, ignored);
    }

    std::string path() const { return utf8Of(m_path); }

private:
    std::filesystem::path m_path;
};

/// The library prints numbers in the C locale in force, and on Unix Qt sets that to the user's.
class DecimalPoints {
#ifndef _WIN32
public:
    DecimalPoints() = default;
    DecimalPoints(const DecimalPoints&) = delete;
    DecimalPoints& operator=(const DecimalPoints&) = delete;
    ~DecimalPoints()
    {
        uselocale(m_before);
        freelocale(m_plain);
    }

private:
    locale_t m_plain = newlocale(LC_ALL_MASK, "C", nullptr);
    locale_t m_before = uselocale(m_plain);
#endif
};

class Packer {
public:
    Packer(lxw_workbook* file, std::string currency) : m_file(file), m_currency(std::move(currency)) {}

    void add(const Sheet& sheet, const std::stop_token& stop)
    {
        lxw_worksheet* page = workbook_add_worksheet(m_file, sheet.name().c_str());
        check(page ? LXW_NO_ERROR : LXW_ERROR_PARAMETER_VALIDATION);
        std::vector<double> widths;
        for (lxw_row_t row = 0; row < sheet.rows().size(); ++row) {
            if (stop.stop_requested())
                return;
            const std::vector<Cell>& cells = sheet.rows()[row];
            widths.resize(std::max(widths.size(), cells.size()));
            for (std::size_t column = 0; column < cells.size(); ++column) {
                check(write(page, row, static_cast<lxw_col_t>(column), cells[column]));
                widths[column] = std::max(widths[column], widthOf(cells[column], m_currency));
            }
        }
        setSizes(page, sheet, std::move(widths));
        layOut(page, sheet);
        for (const Rule& rule : sheet.rules)
            addRule(page, rule);
    }

private:
    lxw_format* formatOf(Style style)
    {
        lxw_format*& format = m_formats[{style.digits, style.look}];
        if (!format) {
            format = workbook_add_format(m_file);
            applyStyle(format, style, m_currency);
        }
        return format;
    }

    lxw_error write(lxw_worksheet* page, lxw_row_t row, lxw_col_t column, const Cell& cell)
    {
        const Formula& content = cell.content;
        lxw_format* format = formatOf(cell.style);
        const double value = std::isfinite(content.value) ? content.value : 0;
        switch (cell.kind) {
        case Cell::Kind::None:
            return LXW_NO_ERROR;
        case Cell::Kind::Blank:
            return worksheet_write_blank(page, row, column, format);
        case Cell::Kind::Text:
            return worksheet_write_string(page, row, column, content.words.c_str(), format);
        case Cell::Kind::Number:
            return worksheet_write_number(page, row, column, value, format);
        default:
            if (content.text.size() >= longestFormula)
                throw InputError(text(TR("the plan is too large for a workbook: a site has more links or works than "
                                         "one formula can add up")));
            return content.words.empty()
                       ? worksheet_write_formula_num(page, row, column, content.text.c_str(), format, value)
                       : worksheet_write_formula_str(page, row, column, content.text.c_str(), format,
                                                     content.words.c_str());
        }
    }

    static void setSizes(lxw_worksheet* page, const Sheet& sheet, std::vector<double> widths)
    {
        if (sheet.firstMonthColumn) {
            const auto months = widths.begin() + *sheet.firstMonthColumn;
            std::fill(months, widths.end(), *std::max_element(months, widths.end()));
        }
        for (std::size_t index = 0; index < widths.size(); ++index) {
            const auto column = static_cast<lxw_col_t>(index);
            const double widest = index + 1 == widths.size() ? 72 : 52;
            widths[index] = std::clamp(widths[index], 2.0, widest);
            check(worksheet_set_column(page, column, column, widths[index], nullptr));
        }
        for (lxw_row_t row = 0; row < sheet.rows().size(); ++row) {
            const std::vector<Cell>& cells = sheet.rows()[row];
            double lines = 1;
            for (std::size_t column = 0; column < cells.size(); ++column)
                lines = std::max(lines, linesOf(cells[column], widths[column]));
            if (row == 0 || lines > 1)
                check(worksheet_set_row(page, row, row == 0 ? 24 : std::min(13 * lines + 2, 400.0), nullptr));
        }
    }

    static void layOut(lxw_worksheet* page, const Sheet& sheet)
    {
        constexpr std::uint8_t a4 = 9;
        const auto rows = static_cast<lxw_row_t>(sheet.frozenRows);
        const auto columns = static_cast<lxw_col_t>(sheet.frozenColumns);
        worksheet_gridlines(page, LXW_HIDE_ALL_GRIDLINES);
        worksheet_set_landscape(page);
        worksheet_set_paper(page, a4);
        worksheet_set_margins(page, 0.5, 0.5, 0.5, 0.7);
        check(worksheet_set_footer(page, "&L&8&A&R&8&P / &N"));
        if (rows > 0) {
            worksheet_freeze_panes(page, rows, columns);
            check(worksheet_repeat_rows(page, 3, rows - 1));
        }
        if (sheet.firstMonthColumn) {
            worksheet_set_print_scale(page, 55);
            check(worksheet_repeat_columns(page, 0, static_cast<lxw_col_t>(columns - 1)));
        } else {
            worksheet_fit_to_pages(page, 1, 0);
        }
    }

    static void addRule(lxw_worksheet* page, Rule rule)
    {
        lxw_data_validation validation{};
        std::vector<char*> choices;
        choices.reserve(rule.choices.size() + 1);
        for (std::string& option : rule.choices)
            choices.push_back(option.data());
        choices.push_back(nullptr);
        if (rule.choices.empty()) {
            validation.validate = rule.whole ? LXW_VALIDATION_TYPE_INTEGER : LXW_VALIDATION_TYPE_DECIMAL;
            validation.criteria = LXW_VALIDATION_CRITERIA_BETWEEN;
            validation.minimum_number = rule.min;
            validation.maximum_number = rule.max;
        } else {
            validation.validate = LXW_VALIDATION_TYPE_LIST;
            validation.value_list = choices.data();
        }
        check(worksheet_data_validation_cell(page, static_cast<lxw_row_t>(rule.row),
                                             static_cast<lxw_col_t>(rule.column), &validation));
    }

    lxw_workbook* m_file;
    std::string m_currency;
    std::map<std::pair<Digits, Look>, lxw_format*> m_formats;
};

} // namespace

std::optional<std::string> xlsxOf(const Book& book, const std::stop_token& stop)
{
    [[maybe_unused]] const DecimalPoints points;
    const ScratchFolder scratch;
    std::string folder = scratch.path();
    const std::string path = folder + "/book.xlsx";
    lxw_workbook_options options{.tmpdir = folder.data()};
    std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> file(workbook_new_opt(path.c_str(), &options),
                                                                lxw_workbook_free);
    check(file ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);

    // Widths are measured in the font of the first format.
    setFont(STAILQ_FIRST(file->formats));
    Packer packer(file.get(), book.currency);
    for (const Sheet* sheet : book.sheets)
        packer.add(*sheet, stop);
    if (stop.stop_requested())
        return std::nullopt;
    for (const auto& [name, cell] : book.names)
        check(workbook_define_name(file.get(), name.c_str(), ("=" + cell).c_str()));
    std::string title = book.title;
    std::erase_if(title, [](unsigned char letter) { return letter < ' '; });
    lxw_doc_properties properties{.title = title.data()};
    check(workbook_set_properties(file.get(), &properties));
    check(workbook_close(file.release()));
    return readFile(path);
}

} // namespace rackatlas::workbook
