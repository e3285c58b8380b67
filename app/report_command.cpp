#include "app/commands.h"

#include "app/workbook_export.h"
#include "core/database/files.h"
#include "widgets/present/deck_pdf.h"
#include "widgets/report/data_tables.h"
#include "widgets/report/html.h"
#include "widgets/report/logo.h"
#include "widgets/report/pdf.h"
#include "widgets/theme/translation.h"
#include "widgets/theme/words.h"

#include <QApplication>
#include <QFileInfo>

#include <algorithm>
#include <iostream>

namespace rackatlas {
namespace {

struct PaperName {
    Paper paper;
    const char* key;
};

constexpr std::array<PaperName, 2> papers{{{Paper::A4, "a4"}, {Paper::Letter, "letter"}}};

/// The one whose key is the word, in any case. Throws InputError, with the nearest, if there is none.
template <typename Name>
const Name& byKey(std::span<const Name> names, const QString& word, const char* kind, const char* option)
{
    const std::string key = word.trimmed().toLower().toStdString();
    std::vector<std::string> keys;
    for (const Name& name : names)
        if (keys.emplace_back(name.key) == key)
            return name;
    throw unknown(kind, key, keys).at(option);
}

/// What the options ask for. It throws InputError for one that is wrong, before any work is done.
struct Choices {
    explicit Choices(const Request& request) : suffix(suffixOf(request.output))
    {
        if (!isPaged() && suffix != ".csv" && suffix != ".xlsx")
            throw InputError(text(TR("%1: a report is written as .pdf, .html, .csv or .xlsx"), request.output));
        applies("--units", request.units.empty() ? std::nullopt : std::optional(request.units), isPaged());
        if (request.deck)
            checkDeck(request);
        if (applies("--paper", request.paper, suffix == ".pdf"))
            paper = byKey<PaperName>(papers, qt(*request.paper), TR("paper"), "--paper").paper;
        if (applies("--table", request.table, suffix == ".csv"))
            table = byKey(dataTableNames(), qt(*request.table), TR("table"), "--table").table;
        if (applies("--sections", request.sections, isPaged())) {
            sections.clear();
            for (const QString& word : qt(*request.sections).split(','))
                sections.insert(byKey(sectionNames(), word, TR("section"), "--sections").kind);
        }
        if (applies("--logo", request.logo, isPaged()) && !sections.contains(SectionKind::Cover))
            throw InputError(text(TR("--logo: the logo goes on the cover, which --sections leaves out")));
    }

    void checkDeck(const Request& request) const
    {
        applies("--deck", std::string(), suffix == ".pdf");
        if (request.paper || request.sections || !request.scenario.empty() || !request.month.empty())
            throw InputError(text(TR("--deck: each slide has its own scenario and month, and all are 16:9, so it takes "
                                     "none of --scenario, --month, --paper and --sections")));
    }

    bool isPaged() const { return suffix == ".pdf" || suffix == ".html"; }

    /// Whether the option is given. Throws InputError if it is, and does not suit the format.
    bool applies(const char* option, const std::optional<std::string>& value, bool suits) const
    {
        if (value && !suits)
            throw InputError(text(TR("%1 does not apply to a %2 file"), std::string(option), suffix));
        return value.has_value();
    }

    std::string suffix;
    Paper paper = usualPaper();
    DataTable table = DataTable::Sites;
    SectionChoice sections = everySection();
};

/// Fonts and charts need an application, but no display.
std::unique_ptr<QApplication> applicationWithoutDisplay()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plug-in, such as GTK's, would look for the display.
    qputenv("QT_QPA_PLATFORMTHEME", "generic");
    static std::string program = "rackatlas";
    static std::array<char*, 2> arguments{program.data(), nullptr};
    static int count = 1;
    // As it starts, Qt warns of what a machine without a desktop lacks, such as a runtime folder, and libpng of a
    // damaged logo, which gets a message of ours.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtCriticalMsg || type == QtFatalMsg)
            std::cerr << "rackatlas: " << message.toStdString() << '\n';
    });
    return std::make_unique<QApplication>(count, arguments.data());
}

Cover coverFor(const Request& request, Cover cover)
{
    try {
        if (request.logo)
            cover.logo = logoFromFile(*request.logo);
    } catch (const InputError& error) {
        throw error.at("--logo");
    }
    if (!request.logo && !cover.logo.empty() && logoPicture(cover.logo).isNull())
        std::cerr << "rackatlas: the project's logo is damaged or too large, so it is left out\n";
    return cover;
}

QByteArray pagedReport(const Request& request, const ReportSource& source, const Choices& choices)
{
    const Cover cover = coverFor(request, source.project.cover);
    if (request.deck) {
        Project project = source.project;
        project.cover = cover;
        return deckPdf(project, builtInLibrary(), {source.stamp.title});
    }
    const Report report = prepareReport(source, builtInLibrary(), choices.sections).value();
    if (report.sections.empty() && !choices.sections.contains(SectionKind::Cover))
        throw InputError(text(TR("--sections: the plan has nothing to show in %1"), excerpt(*request.sections)));
    if (choices.suffix == ".html")
        return htmlOf(report, builtInLibrary(), cover, choices.sections);
    return pdfOf({report, builtInLibrary(), cover, choices.sections, choices.paper});
}

ReportSource sourceOf(Request request)
{
    const std::optional<YearMonth> date = monthOf(request);
    Project project = projectOf(request);
    const Plan plan = project.plan(request.scenario);
    setUiCurrency(plan);
    const QString title = plan.name.empty() ? QFileInfo(qt(request.project)).completeBaseName() : qt(plan.name);
    return {std::move(project), {title, qt(request.scenario), date}};
}

} // namespace

int runReport(const Request& request)
{
    const Choices choices(request);
    const auto application = choices.isPaged() || !request.language.empty() ? applicationWithoutDisplay() : nullptr;
    if (!request.language.empty())
        speak(qt(request.language));
    setUsUnits(request.units == "us");
    const ReportSource source = sourceOf(request);
    if (choices.isPaged()) {
        replaceFile(request.output, pagedReport(request, source, choices).toStdString());
    } else if (choices.suffix == ".csv") {
        replaceFile(request.output, csvOf(dataTableOf(choices.table, source)));
    } else {
        const WorkbookOptions options = workbookOptions(source.stamp.title, source.stamp.scenario.toStdString());
        replaceFile(request.output, workbookOf(*source.results(), options).value());
    }
    return 0;
}

} // namespace rackatlas
