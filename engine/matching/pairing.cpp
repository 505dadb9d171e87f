#include "engine/matching/pairing.h"

namespace whorl {
namespace {

/// A pair that the seed does not rule out, with the log odds of all but its position.
struct PossiblePair {
    MinutiaPair pair;
    Point place;
    float odds = 0;
};

float descriptorOdds(int distance) {
    return std::min(4.0F, 0.08F * (94 - distance));
}

std::vector<PossiblePair> possiblePairs(const UnpackedPrint& query, const UnpackedPrint& known,
                                        const DistanceTable& distances, const SkinWarp& warp) {
    const int farthestDescriptor = 116;
    constexpr int widestAngle = 26;
    const ByteAngle turn = toByteAngle(radiansOf(warp.turn()));
    std::vector<PossiblePair> possible;
    possible.reserve(4 * static_cast<std::size_t>(query.size()));
    const int count = known.size();
    std::array<float, mostDescribed> x, y;
    std::array<int, mostDescribed> near;
    for (int k = 0; k < count; ++k) {
        x[k] = known.position(k).x;
        y[k] = known.position(k).y;
    }
    for (int q = 0; q < query.size(); ++q) {
        const Point expected = warp.expected(q);
        const float reach = 100 + 12 * warp.variance(q);
        for (int k = 0; k < count; ++k)
            near[k] = static_cast<int>(square(x[k] - expected.x) + square(y[k] - expected.y) < reach) &
                      static_cast<int>(distances[q][k] <= farthestDescriptor);
        for (int k = 0; k < count; ++k) {
            if (near[k] == 0)
                continue;
            const int angle = angleSteps(known.record.direction(k),
                                         static_cast<ByteAngle>(query.record.direction(q) + turn));
            if (std::abs(angle) <= widestAngle)
                possible.push_back(
                    {{q, k}, known.position(k), descriptorOdds(distances[q][k]) - square(angle / 15.0F)});
        }
    }
    return possible;
}

} // namespace

GrownPairing growPairing(const UnpackedPrint& query, const UnpackedPrint& known,
                         const DistanceTable& distances, const Seed& seed) {
    const float placeNoise = 12.0F;  // pixels²
    const float chanceArea = 350.0F; // the area for each chance minutia that runs the right way, ÷ 2π
    std::vector<Point> watched(query.size());
    for (int q = 0; q < query.size(); ++q)
        watched[q] = query.position(q);
    GrownPairing pairing{
        {watched, query.position(seed.pair.query), known.position(seed.pair.known), seed.turn},
        {},
        0,
        seed.support};
    const auto accept = [&](MinutiaPair pair, float odds) {
        pairing.warp.observe(pair.query, known.position(pair.known), placeNoise);
        pairing.pairs.push_back(pair);
        pairing.weight += odds;
    };
    accept(seed.pair, descriptorOdds(distances[seed.pair.query][seed.pair.known]));

    std::vector<PossiblePair> possible = possiblePairs(query, known, distances, pairing.warp);
    while (true) {
        const MinutiaPair taken = pairing.pairs.back();
        MinutiaPair best;
        float bestOdds = 0;
        std::size_t kept = 0;
        for (const PossiblePair& option : possible) {
            const Point error = option.place - pairing.warp.expected(option.pair.query);
            const float variance = std::max(pairing.warp.variance(option.pair.query), 0.0F) + placeNoise;
            const float misfit = dot(error, error) / (2 * variance);
            if (option.pair.query == taken.query || option.pair.known == taken.known || misfit > 12)
                continue;
            const float odds = option.odds + roughLog(chanceArea / variance) - misfit;
            if (odds > bestOdds) {
                bestOdds = odds;
                best = option.pair;
            }
            possible[kept++] = option;
        }
        possible.resize(kept);
        if (bestOdds == 0)
            return pairing;
        accept(best, bestOdds);
    }
}

} // namespace whorl
