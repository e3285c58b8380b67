#pragma once

#include "core/exchange/import/gdal_source.h"
#include "core/exchange/import/table.h"

namespace rackatlas {

/// A workbook may count its days from 1904, as Excel on the Mac once did, and GDAL reads them as from 1900. This moves
/// the dates of such a workbook to where they belong.
void mendDates(std::vector<SourceTable>& sheets, const GdalSource& workbook);

} // namespace rackatlas
