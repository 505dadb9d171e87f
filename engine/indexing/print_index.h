#pragma once

#include "engine/indexing/index_settings.h"
#include "engine/indexing/retrieval_reason.h"
#include "engine/matching/print_template.h"

#include <memory>

// An index gives each print a short code. A search reads all the codes, and passes the prints with the
// greatest affinity for the query on to the matcher.
namespace whorl {

/// Rises with any change to an index's model, rules or codes. Stored indexes are then built again.
inline constexpr int indexVersion = 1;

struct IndexedPrint {
    PrintTemplate printTemplate;
    /// In pixels at 500 ppi, if the image shows them. Only hashing uses them.
    std::vector<Point> pores = {};
};

/// Always under 65,535.
using Affinity = std::uint16_t;

/// A query prepared for one index, which must outlive it. Any number of threads may use it. A damaged code
/// throws Error.
class IndexQuery {
public:
    virtual ~IndexQuery() = default;
    /// Depends on the query and that print alone.
    virtual Affinity affinity(ByteView code) const = 0;
    virtual RetrievalReason explain(ByteView code) const = 0;
};

/// The rules of an index. It holds no prints.
class PrintIndex {
public:
    virtual ~PrintIndex() = default;
    /// Never empty. The default index does not read the template's detail.
    virtual Bytes code(const IndexedPrint& print) const = 0;
    virtual std::unique_ptr<IndexQuery> prepare(const IndexedPrint& query) const = 0;
    /// What it has learned, for loadIndex().
    virtual Bytes rules() const = 0;
};

/// An index learns its cuts or whitening from this many of a gallery's prints; more add nothing.
inline constexpr std::size_t indexTrainingPrints = 400;

/// `prints` are of the gallery; too few are made up with generated ones. Throws Error for impossible
/// settings.
std::unique_ptr<PrintIndex> trainIndex(const IndexSettings& settings, std::span<const IndexedPrint> prints);
/// Throws Error if the rules are damaged.
std::unique_ptr<PrintIndex> loadIndex(const IndexSettings& settings, ByteView rules);

/// The most of `count` that is within a share of it: 0.29 of 100 is 29, whatever the rounding.
inline std::size_t countWithin(double share, std::size_t count) {
    return static_cast<std::size_t>(share * static_cast<double>(count) + 1e-6);
}

/// The places of the `count` greatest affinities, in ascending order of place; ties go to the earlier.
std::vector<std::size_t> greatestAffinities(std::span<const Affinity> affinities, std::size_t count);

/// For reference codes, whose affinity is their length less the Hamming distance.
inline int codeDistance(const IndexSettings& settings, Affinity affinity) {
    return settings.references - affinity;
}

/// For hashing: adds a code's minutiae to the sizes of the buckets, a row for each table. They start empty.
void countInBuckets(const IndexSettings& settings, ByteView code, Grid<std::size_t>& buckets);

} // namespace whorl
