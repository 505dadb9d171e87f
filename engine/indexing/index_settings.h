#pragma once

#include "engine/indexing/reference_codes.h"

#include <array>
#include <optional>
#include <string_view>

namespace whorl {

/// Cases store these numbers.
enum class IndexMethod : std::uint8_t {
    /// The default: minutia descriptors, by the cells that they fall in.
    Cells = 1,
    ReferenceCodes = 2,
    Hashing = 3,
};

inline constexpr std::array indexMethods{IndexMethod::Cells, IndexMethod::ReferenceCodes,
                                         IndexMethod::Hashing};

/// As --index takes it.
constexpr std::string_view indexKey(IndexMethod method) {
    return method == IndexMethod::Cells ? "auto" : method == IndexMethod::Hashing ? "lsh" : "reference-codes";
}

/// Nothing for "none".
constexpr std::optional<IndexMethod> indexMethodOf(std::string_view key) {
    for (const IndexMethod method : indexMethods)
        if (indexKey(method) == key)
            return method;
    return std::nullopt;
}

struct IndexSettings {
    static constexpr int mostReferences = 500;
    static constexpr int mostTables = 32;
    static constexpr int mostHashes = 8;

    IndexMethod method = IndexMethod::Cells;

    /// Reference codes: the paper's n and b.
    int references = 50;
    int base = 3;
    ReferenceChoice choice = ReferenceChoice::Variance;
    /// The paper's t. If given, a search that names no penetration retrieves all within it.
    std::optional<int> radius = {};

    /// Hashing: how many tables, how many hashes make a key, and the paper's w in deviations.
    int tables = 16;
    int hashes = 7;
    float width = 2;
    /// Off only to see how unevenly the buckets then fill.
    bool whiten = true;

    bool operator==(const IndexSettings&) const = default;
};

constexpr bool areIndexSettingsPossible(const IndexSettings& settings) {
    const auto within = [](auto value, auto least, auto most) { return value >= least && value <= most; };
    return within(settings.references, 1, IndexSettings::mostReferences) &&
           within(settings.base, 2, ReferenceCoder::largestBase) && settings.radius.value_or(0) >= 0 &&
           within(settings.tables, 1, IndexSettings::mostTables) &&
           within(settings.hashes, 1, IndexSettings::mostHashes) && within(settings.width, 0.1F, 20.0F);
}

} // namespace whorl
