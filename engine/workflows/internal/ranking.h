#pragma once

#include "engine/workflows/internal/case_gallery.h"
#include "engine/workflows/internal/print_probe.h"

#include <mutex>

namespace whorl {

/// One print of a query: its probe, and that of its mirror image if asked for.
struct RankedPrint {
    std::vector<PrintProbe> probes;
    Position position = Position::Unknown;
};

struct RankingScope {
    const CaseGallery& gallery;
    const Case& source;
    /// Held while the case is read.
    std::mutex& caseLock;
    /// The investigation whose elimination-only subjects are searched; 0 for the subjects on file.
    InvestigationId eliminationIn = 0;
    int top = 0;
};

/// Fills in the search's candidates and counts. A subject's score combines the prints' best
/// match, whoever else is in the gallery.
void rankCandidates(const RankingScope& scope, const std::vector<RankedPrint>& prints, const Job& job,
                    SavedSearch& search);

} // namespace whorl
