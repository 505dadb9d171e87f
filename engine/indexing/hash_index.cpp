#include "engine/core/packed.h"
#include "engine/indexing/index_damage.h"
#include "engine/indexing/index_kinds.h"
#include "engine/indexing/local_features.h"
#include "engine/indexing/whitening.h"
#include "engine/matching/exact_math.h"
#include "engine/synthesis/random.h"

#include <utility>

// Locality-sensitive hashing. Each hash is ⌊(x·v + b) ÷ w⌋, kept as two bits of a Gray code, so that the
// Hamming distance between keys counts steps. A code is the number of tables, then each minutia's keys.
namespace whorl {
namespace {

using HashKey = std::uint16_t;
using HashKeys = Grid<HashKey>;
constexpr int hashedComponents = 24;

/// In steps that the compiler takes for eight keys at once. On plain x86-64, std::popcount is a call for
/// each.
constexpr HashKey bitsInKey(HashKey key) {
    const HashKey pairs = key - (key >> 1 & 0x5555);
    const HashKey fours = (pairs & 0x3333) + (pairs >> 2 & 0x3333);
    const HashKey eights = (fours + (fours >> 4)) & 0x0F0F;
    return (eights + (eights >> 8)) & 0x1F;
}
static_assert(bitsInKey(0) == 0 && bitsInKey(0x8421) == 4 && bitsInKey(0xFFFF) == 16);

HashKeys keysOfCode(ByteView code, const IndexSettings& settings) {
    const int tables = unpack<std::uint8_t>(code);
    requireSoundIndex(tables == settings.tables || tables == 2 * settings.tables);
    HashKeys keys(tables, static_cast<int>(code.size() / sizeof(HashKey) / tables));
    unpackAll(code, keys.cells());
    return keys;
}

/// The query's minutiae by bucket. A gallery's minutiae are looked up in it, which finds the same collisions
/// as the other way round, and lets an entry's code stand alone.
class HashQuery : public IndexQuery {
public:
    HashQuery(const IndexSettings& settings, HashKeys keys)
        : settings_(settings), keys_(std::move(keys)), first_(1 << 2 * settings.hashes, keys_.width(), none) {
        next_ = Grid<std::uint8_t>(keys_.width(), keys_.height());
        for (int minutia = 0; minutia < keys_.height(); ++minutia)
            for (int table = 0; table < keys_.width(); ++table)
                next_(table, minutia) =
                    std::exchange(first_(keys_(table, minutia), table), static_cast<std::uint8_t>(minutia));
    }

    Affinity affinity(ByteView code) const override {
        BucketsReason unused;
        return vote(code, unused);
    }

    RetrievalReason explain(ByteView code) const override {
        BucketsReason reason;
        vote(code, reason);
        return reason;
    }

private:
    static constexpr std::uint8_t none = 255;

    /// Each of the query's minutiae votes by the Hamming distance to the nearest that shares a bucket with
    /// it.
    Affinity vote(ByteView code, BucketsReason& reason) const {
        const HashKeys known = keysOfCode(code, settings_);
        const int tables = std::min(known.width(), keys_.width());
        const int unrelated = static_cast<int>(0.6F / settings_.width * tables * settings_.hashes) + 1;
        std::vector<int> nearest(keys_.height(), unrelated);
        reason = {known.height(), std::vector<int>(tables), 0};
        for (int minutia = 0; minutia < known.height(); ++minutia)
            for (int table = 0; table < tables; ++table) {
                std::uint8_t own = first_(known(table, minutia) & (first_.width() - 1), table);
                reason.hits[table] += own != none ? 1 : 0;
                for (; own != none; own = next_(table, own)) {
                    const HashKey *knownKeys = known.row(minutia), *ownKeys = keys_.row(own);
                    HashKey distance = 0;
                    for (int key = 0; key < tables; ++key)
                        distance += bitsInKey(knownKeys[key] ^ ownKeys[key]);
                    nearest[own] = std::min<int>(nearest[own], distance);
                }
            }
        float votes = 0;
        for (const int distance : nearest) {
            votes += square(1 - static_cast<float>(distance) / unrelated);
            reason.voting += distance < unrelated ? 1 : 0;
        }
        // A print with more minutiae gathers more votes by chance.
        return static_cast<Affinity>(2500 * votes / std::sqrt(known.height() + 20.0F));
    }

    IndexSettings settings_;
    HashKeys keys_;
    /// Chains of the query's minutiae: a row for each table, and a row for each minutia.
    Grid<std::uint8_t> first_;
    Grid<std::uint8_t> next_;
};

class HashIndex : public PrintIndex {
public:
    HashIndex(const IndexSettings& settings, ByteView rules)
        : settings_(settings),
          rules_(rules.begin(), rules.end()),
          ridges_(Projection::unpack(rules, ridgeFeatureCount)),
          pores_(Projection::unpack(rules, poreFeatureCount)),
          offsets_(2 * settings.tables * settings.hashes) {
        requireSoundIndex(ridges_.matrix.width() == std::ssize(offsets_) &&
                          pores_.matrix.width() == std::ssize(offsets_));
        unpackAll<float>(rules, offsets_);
    }

    Bytes code(const IndexedPrint& print) const override {
        const HashKeys keys = keysOf(print);
        Bytes bytes(1 + keys.cells().size_bytes(), static_cast<std::uint8_t>(keys.width()));
        std::ranges::copy(std::as_bytes(keys.cells()), reinterpret_cast<std::byte*>(bytes.data() + 1));
        return bytes;
    }
    std::unique_ptr<IndexQuery> prepare(const IndexedPrint& query) const override {
        return std::make_unique<HashQuery>(settings_, keysOf(query));
    }
    Bytes rules() const override { return rules_; }

private:
    /// A print with pores has a second set of tables, whose vectors take them in. The first set stays free of
    /// them, so that it still meets a print at 500 ppi.
    HashKeys keysOf(const IndexedPrint& print) const {
        const Grid<float> ridges = ridgeFeatures(print.printTemplate), pores = poreFeatures(print);
        HashKeys keys((pores.empty() ? 1 : 2) * settings_.tables, ridges.height());
        for (int minutia = 0; minutia < keys.height(); ++minutia) {
            std::vector<float> sums =
                ridges_({ridges.row(minutia), ridgeFeatureCount}, keys.width() * settings_.hashes);
            if (!pores.empty())
                std::ranges::transform(sums, pores_({pores.row(minutia), poreFeatureCount}), sums.begin(),
                                       std::plus());
            for (int hash = 0; hash < keys.width() * settings_.hashes; ++hash) {
                const float steps = std::floor((sums[hash] + offsets_[hash]) / settings_.width);
                const unsigned level = std::abs(steps) < 1e6F ? static_cast<int>(steps) & 3 : 0;
                HashKey& key = keys(hash / settings_.hashes, minutia);
                key = static_cast<HashKey>(key << 2 | (level ^ level >> 1));
            }
        }
        return keys;
    }

    IndexSettings settings_;
    Bytes rules_;
    Projection ridges_;
    Projection pores_;
    std::vector<float> offsets_;
};

} // namespace

Bytes trainHashIndex(const IndexSettings& settings, std::span<const IndexedPrint* const> prints) {
    // With a row of zeros, so that prints without minutiae still give rules.
    std::vector<float> rows(ridgeFeatureCount);
    for (const IndexedPrint* print : prints) {
        const Grid<float> features = ridgeFeatures(print->printTemplate);
        rows.insert(rows.end(), features.cells().begin(), features.cells().end());
    }
    Grid<float> samples(ridgeFeatureCount, static_cast<int>(rows.size() / ridgeFeatureCount));
    std::ranges::copy(rows, samples.cells().begin());

    const int hashes = 2 * settings.tables * settings.hashes;
    Random random(1);
    const auto gaussian = [&](int rowCount, int firstColumn) {
        Grid<float> matrix(hashes, rowCount);
        for (int row = 0; row < rowCount; ++row)
            for (int column = firstColumn; column < hashes; ++column)
                matrix(column, row) = random.bell(1 / std::sqrt(static_cast<float>(hashedComponents)));
        return matrix;
    };
    Bytes rules;
    principalProjection(samples, hashedComponents, 0.1F, settings.whiten)
        .then(gaussian(hashedComponents, 0))
        .pack(rules);
    Projection{std::vector<float>(poreFeatureCount), gaussian(poreFeatureCount, hashes / 2)}.pack(rules);
    for (int hash = 0; hash < hashes; ++hash)
        pack(rules, random.uniform(0, settings.width));
    return rules;
}

std::unique_ptr<PrintIndex> hashIndex(const IndexSettings& settings, ByteView rules) {
    return std::make_unique<HashIndex>(settings, rules);
}

void countInBuckets(const IndexSettings& settings, ByteView code, Grid<std::size_t>& buckets) {
    if (buckets.empty())
        buckets = Grid<std::size_t>(1 << 2 * settings.hashes, settings.tables);
    const HashKeys keys = keysOfCode(code, settings);
    for (int minutia = 0; minutia < keys.height(); ++minutia)
        for (int table = 0; table < settings.tables; ++table)
            ++buckets(keys(table, minutia) & (buckets.width() - 1), table);
}

} // namespace whorl
