#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <vector>

// Error rates from scores, where a higher score is more alike.
namespace whorl {

/// For a comparison that could not be made, which no threshold accepts.
inline constexpr double noScore = -std::numeric_limits<double>::infinity();

/// How often each score occurred. It stays small however many comparisons there were.
using ScoreCounts = std::map<double, std::int64_t>;

std::int64_t totalOf(const ScoreCounts& counts);

struct OperatingPoint {
    /// Scores that reach it are accepted.
    double threshold = 0;
    double falsePositives = 0;
    double falseNegatives = 0;
};

/// The rates at every threshold that changes one, rising to an infinite one. Empty unless both have scores.
std::vector<OperatingPoint> tradeOff(const ScoreCounts& mated, const ScoreCounts& unmated);

/// The mean of the two rates where they are closest; NaN for an empty curve.
double equalErrorRate(std::span<const OperatingPoint> curve);

/// The lowest threshold with at most this rate of false positives. The curve must not be empty.
OperatingPoint atFalsePositiveRate(std::span<const OperatingPoint> curve, double rate);

/// Without the points that lie on a straight run between their neighbours.
std::vector<OperatingPoint> cornersOf(std::span<const OperatingPoint> curve);

/// The share of all scores in each bin of this width, by the bin's lower edge ÷ width.
std::map<int, double> histogramOf(const ScoreCounts& counts, double binWidth);

struct CumulativePoint {
    double value = 0;
    double share = 0;
};

/// The share of all values that are at most each finite one. Of mates' ranks this is the CMC curve; of the
/// penetrations that mates need, the hit rate against penetration.
std::vector<CumulativePoint> cumulativeShares(std::vector<double> values);

/// The curve's share at a value.
double shareWithin(std::span<const CumulativePoint> curve, double value);

} // namespace whorl
