#pragma once

#include "core/evaluation/finding.h"

#include <QStringList>

namespace rackatlas {

/// "Error"
QString severityName(Severity severity);

/// Such as "1 error" and "2 notes", the worst first. A severity that none has is left out.
QStringList countsBySeverity(const std::vector<Finding>& findings);

} // namespace rackatlas
