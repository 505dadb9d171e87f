#pragma once

#include "engine/workflows/internal/ranking.h"
#include "engine/workflows/prepared_file.h"
#include "engine/workflows/search.h"

namespace whorl {

/// A query's prints, ready to be ranked and then kept with their search.
struct PreparedQuery {
    struct Kept {
        /// With its id if the case holds it already.
        Sample sample;
        PrintTemplate printTemplate;
        std::shared_ptr<const Bytes> original;
        /// If set, stores what else belongs with the search.
        std::function<void(Transaction&, SearchId)> onSaved = {};
        std::shared_ptr<const IrisRecord> iris = {};
    };

    /// These two, and the outcome's searched prints, run in step.
    std::vector<RankedPrint> ranked;
    std::vector<Kept> kept;
    SearchOutcome outcome;
    std::size_t originalBytes = 0;
};

/// A file that cannot be used becomes a problem of the outcome. Reads the case under `caseLock`.
PreparedQuery prepareQuery(const Query& query, const SearchOptions& options, const Case& source,
                           std::mutex& caseLock, const Job& job);

/// Whether these queries may hold an iris, and whether a print, going by what is said of them and by their
/// files' first bytes.
struct QueryKinds {
    bool irises = false;
    bool prints = false;
};
QueryKinds kindsOf(std::span<const Query> queries, const Case& source);

} // namespace whorl
