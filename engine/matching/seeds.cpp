#include "engine/matching/seeds.h"

#include "engine/matching/candidate_pairs.h"

namespace whorl {
namespace {

/// Each query minutia offers its few nearest; the nearest of those are kept.
void addLikeliestPairs(const ScreeningRecord& query, const ScreeningRecord& known, DistanceTable distances,
                       CandidatePairs& pairs) {
    const int offers = std::min(known.size(), std::clamp(300 / query.size(), 2, 8));
    std::vector<std::uint32_t> keys; // distance, known, query
    std::vector<std::uint16_t> nearest(query.size());
    for (int offer = 0; offer < offers; ++offer) {
        nearestColumns(distances, known.size(), nearest);
        for (int row = 0; row < query.size(); ++row) {
            keys.push_back(nearest[row] << 8 | row);
            distances[row][nearest[row] & 255] = 255;
        }
    }
    std::ranges::sort(keys);
    keys.resize(std::min<std::size_t>(keys.size(), CandidatePairs::capacity));
    for (const std::uint32_t key : keys)
        pairs.add(query, known, {static_cast<int>(key & 255), static_cast<int>(key >> 8 & 255)},
                  static_cast<int>(key >> 16));
}

} // namespace

std::vector<Seed> findSeeds(const ScreeningRecord& query, const ScreeningRecord& known,
                            const DistanceTable& distances, int most) {
    if (query.size() == 0 || known.size() == 0)
        return {};
    CandidatePairs pairs;
    addLikeliestPairs(query, known, distances, pairs);
    std::array<int, CandidatePairs::capacity> shares{};
    std::vector<int> supports(pairs.size());
    for (int i = 0; i < pairs.size(); ++i)
        supports[i] = pairs.support(i, shares);

    std::vector<Seed> seeds;
    while (static_cast<int>(seeds.size()) < most) {
        const int best = static_cast<int>(std::ranges::max_element(supports) - supports.begin());
        if (supports[best] == 0)
            break;
        const int support = pairs.support(best, shares);
        Point turn;
        int likeliest = best;
        for (int i = 0; i < pairs.size(); ++i)
            if (shares[i] > 0) {
                turn = turn + pairs.turn(i) * static_cast<float>(shares[i]);
                if (supports[i] > 0 && 10 * supports[i] >= 8 * support && shares[i] > shares[likeliest])
                    likeliest = i;
                supports[i] = 0;
            }
        seeds.push_back({pairs.pair(likeliest), turn * (1 / length(turn)), support});
    }
    return seeds;
}

int quickSupport(const ScreeningRecord& query, const ScreeningRecord& known, const DistanceTable& distances,
                 int rows) {
    const int tried = 8;
    if (known.size() == 0)
        return 0;
    std::array<std::uint16_t, mostDescribed> nearest;
    nearestColumns(distances, known.size(), std::span(nearest).first(rows));
    CandidatePairs pairs;
    for (int row = 0; row < rows; ++row)
        pairs.add(query, known, {row, nearest[row] & 255}, nearest[row] >> 8);

    // The nearest pair in each of a few interleaved groups: nearly the nearest few, without sorting.
    std::array<int, CandidatePairs::capacity> shares;
    int best = 0;
    for (int group = 0; group < std::min(tried, rows); ++group) {
        int least = nearest[group] << 8 | group;
        for (int row = group + tried; row < rows; row += tried)
            least = std::min(least, nearest[row] << 8 | row);
        best = std::max(best, pairs.support(least & 255, shares));
    }
    return best;
}

} // namespace whorl
