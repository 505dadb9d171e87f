#pragma once

#include "engine/workflows/indexing/print_search.h"

namespace whorl {

class IrisGallery;

/// Fills in the search's candidates and counts, from any mix of fingers and eyes. A subject's score depends
/// on their own samples alone, whoever else is in the gallery. `irises` may be null if the query has none.
void rankCandidates(const PrintScope& scope, const IrisGallery* irises,
                    const std::vector<RankedPrint>& prints, const Job& job, SavedSearch& search,
                    QStringList& warnings);

/// The options that the gallery of prints must be prepared for.
SearchOptions optionsForGallery(SearchOptions options);

} // namespace whorl
