#pragma once

#include "engine/workflows/indexing/print_search.h"

namespace whorl {

/// Fills in the search's candidates and counts. A subject's score combines the prints' best
/// match, whoever else is in the gallery.
void rankCandidates(const PrintScope& scope, const std::vector<RankedPrint>& prints, const Job& job,
                    SavedSearch& search);

} // namespace whorl
