#pragma once

#include "app/background_export.h"
#include "core/exchange/workbook/workbook.h"

namespace rackatlas {

/// Dated today, and in the language of the window.
WorkbookOptions workbookOptions(const QString& title, const std::string& scenario);

class WorkbookExport : public BackgroundExport {
    Q_OBJECT
public:
    WorkbookExport(QWidget* window, Plan plan, WorkbookOptions options, const QString& path);
};

} // namespace rackatlas
