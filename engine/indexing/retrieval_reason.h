#pragma once

#include "engine/core/features.h"

#include <variant>

// What an index saw in a print that it retrieved.
namespace whorl {

struct CellsReason {
    /// The print's minutiae in the index; those that met a like one of the query; and the most of those that
    /// agree on one turn and shift.
    int minutiae = 0;
    int met = 0;
    int agreeing = 0;
};

struct CodesReason {
    struct Symbol {
        /// The generated finger that is this reference.
        int reference = 0;
        PatternClass pattern = PatternClass::Unknown;
        int query = 0;
        int known = 0;
    };
    int base = 0;
    std::vector<Symbol> symbols;
    int distance = 0;

    int squaredDistance() const {
        int sum = 0;
        for (const Symbol& symbol : symbols)
            sum += (symbol.query - symbol.known) * (symbol.query - symbol.known);
        return sum;
    }
};

struct BucketsReason {
    int minutiae = 0;
    /// For each table, how many of them share a bucket with one of the query's. Where both prints show pores,
    /// the tables that take pores in follow.
    std::vector<int> hits;
    /// Those that were also near in Hamming distance, and so voted.
    int voting = 0;
};

using RetrievalReason = std::variant<CellsReason, CodesReason, BucketsReason>;

} // namespace whorl
