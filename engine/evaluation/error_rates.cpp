#include "engine/evaluation/error_rates.h"

#include <algorithm>
#include <cmath>

namespace whorl {

std::int64_t totalOf(const ScoreCounts& counts) {
    std::int64_t total = 0;
    for (const auto& [score, count] : counts)
        total += count;
    return total;
}

std::vector<OperatingPoint> tradeOff(const ScoreCounts& mated, const ScoreCounts& unmated) {
    const double allMated = totalOf(mated), allUnmated = totalOf(unmated);
    if (allMated == 0 || allUnmated == 0)
        return {};
    std::map<double, std::pair<double, double>> both{{INFINITY, {}}};
    for (const auto& [score, count] : mated)
        both[score].first = count;
    for (const auto& [score, count] : unmated)
        both[score].second = count;

    std::vector<OperatingPoint> curve;
    double rejected = 0, accepted = allUnmated;
    for (const auto& [score, counts] : both) {
        if (score != noScore)
            curve.push_back({score, accepted / allUnmated, rejected / allMated});
        rejected += counts.first;
        accepted -= counts.second;
    }
    return curve;
}

double equalErrorRate(std::span<const OperatingPoint> curve) {
    const auto closest = std::ranges::min_element(curve, {}, [](const OperatingPoint& point) {
        return std::abs(point.falsePositives - point.falseNegatives);
    });
    return closest == curve.end() ? NAN : (closest->falsePositives + closest->falseNegatives) / 2;
}

OperatingPoint atFalsePositiveRate(std::span<const OperatingPoint> curve, double rate) {
    return *std::ranges::find_if(curve,
                                 [&](const OperatingPoint& point) { return point.falsePositives <= rate; });
}

std::vector<OperatingPoint> cornersOf(std::span<const OperatingPoint> curve) {
    std::vector<OperatingPoint> corners;
    for (std::size_t i = 0; i < curve.size(); ++i)
        if (i == 0 || i + 1 == curve.size() ||
            (curve[i - 1].falsePositives != curve[i + 1].falsePositives &&
             curve[i - 1].falseNegatives != curve[i + 1].falseNegatives))
            corners.push_back(curve[i]);
    return corners;
}

std::map<int, double> histogramOf(const ScoreCounts& counts, double binWidth) {
    const double total = totalOf(counts);
    std::map<int, double> shares;
    for (const auto& [score, count] : counts)
        if (score != noScore)
            shares[static_cast<int>(std::floor(score / binWidth))] += count / total;
    return shares;
}

std::vector<CumulativePoint> cumulativeShares(std::vector<double> values) {
    std::ranges::sort(values);
    std::vector<CumulativePoint> curve;
    for (std::size_t i = 0; i < values.size() && std::isfinite(values[i]); ++i)
        if (i + 1 == values.size() || values[i + 1] != values[i])
            curve.push_back({values[i], static_cast<double>(i + 1) / static_cast<double>(values.size())});
    return curve;
}

double shareWithin(std::span<const CumulativePoint> curve, double value) {
    const auto beyond = std::ranges::upper_bound(curve, value, {}, &CumulativePoint::value);
    return beyond == curve.begin() ? 0 : std::prev(beyond)->share;
}

} // namespace whorl
