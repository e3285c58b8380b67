#include "app/workbook_export.h"

#include "core/evaluation/evaluator.h"
#include "widgets/theme/words.h"

#include <QCoreApplication>
#include <QDate>

namespace rackatlas {

WorkbookOptions workbookOptions(const QString& title, const std::string& scenario)
{
    return {title.toStdString(), scenario, QDate::currentDate().toString(Qt::ISODate).toStdString(),
            QCoreApplication::applicationVersion().toStdString(), uiLanguage()};
}

WorkbookExport::WorkbookExport(QWidget* window, Plan plan, WorkbookOptions options, const QString& path)
    : BackgroundExport(window,
                       {tr("Export a workbook"), tr("Writing the workbook…"), tr("The workbook could not be written.")},
                       path, [plan = std::move(plan), options = std::move(options)](const std::stop_token& stop) {
                           return workbookOf(*evaluate(plan), options, stop);
                       })
{
}

} // namespace rackatlas
