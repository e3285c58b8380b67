#include "app/commands.h"

#include "app/workbook_export.h"
#include "core/database/files.h"
#include "widgets/report/report.h"
#include "widgets/theme/words.h"

#include <QApplication>
#include <QFileInfo>

#include <iostream>

namespace rackatlas {

int runReport(const Request& request)
{
    const std::string suffix = suffixOf(request.output);
    if (suffix != ".pdf" && suffix != ".xlsx")
        throw InputError(text(TR("%1: a report is written as .pdf or .xlsx"), request.output));
    const auto results = resultsOf(request);
    setUiCurrency(results->plan);
    const std::string& name = results->plan.name;
    const QString title = name.empty() ? QFileInfo(qt(request.project)).completeBaseName() : qt(name);
    if (suffix == ".xlsx") {
        replaceFile(request.output, workbookOf(*results, workbookOptions(title, request.scenario)).value());
        return 0;
    }

    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plug-in, such as GTK's, would look for the display.
    qputenv("QT_QPA_PLATFORMTHEME", "generic");
    std::string program = "rackatlas";
    std::array<char*, 2> arguments{program.data(), nullptr};
    int count = 1;
    // As it starts, Qt warns of what a machine without a desktop lacks, such as a runtime folder.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtCriticalMsg || type == QtFatalMsg)
            std::cerr << "rackatlas: " << message.toStdString() << '\n';
    });
    const QApplication application(count, arguments.data());
    qInstallMessageHandler(nullptr);

    const ReportOptions options{.title = title, .scenario = qt(request.scenario), .date = QDate::currentDate()};
    replaceFile(request.output, pdfSummary(*results, builtInLibrary(), options).toStdString());
    return 0;
}

} // namespace rackatlas
