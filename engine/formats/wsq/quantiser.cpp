#include "engine/formats/wsq/quantiser.h"

#include "engine/formats/wsq/segments.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace whorl::wsq {
namespace {

constexpr int lowestBandCount = 4;
constexpr double leastCodedVariance = 1.01;
/// Below this sum over the lowest bands, the middle of the image is too flat to stand for the rest.
constexpr double leastCentralVariance = 20'000;
/// The standard's γ: a band's bins span this many standard deviations to either side.
constexpr double loadingFactor = 2.5;
constexpr double zeroBinRatio = 1.2;
/// Other decoders hold a bin's number in a signed 16-bit integer.
constexpr double largestBin = 32'000;
constexpr double widestBin = 50'000;

double variance(const Plane& band, bool central) {
    const int left = central ? band.width() / 8 : 0;
    const int top = central ? 9 * band.height() / 32 : 0;
    const int width = central ? 3 * band.width() / 4 : band.width();
    const int height = central ? 7 * band.height() / 16 : band.height();
    const double count = double(width) * height;
    // Summed by column first, which vectorises.
    std::vector<double> sums(2 * width);
    for (int y = top; y < top + height; ++y) {
        for (int x = 0; x < width; ++x) {
            const double value = band(left + x, y);
            sums[x] += value;
            sums[width + x] += value * value;
        }
    }
    const double sum = std::accumulate(sums.begin(), sums.begin() + width, 0.0);
    const double squares = std::accumulate(sums.begin() + width, sums.end(), 0.0);
    // In a tiny image a band has too few values to vary, and would be lost with all that it holds.
    if (count < 16)
        return squares / std::max(1.0, count);
    // So would a band that is constant but not zero, as even stripes make it.
    const double spread = (squares - sum * sum / count) / (count - 1);
    return spread >= leastCodedVariance ? spread : sum * sum / (count * count);
}

float peakOf(const Plane& band) {
    // Magnitudes are in the same order as their bits, and integers vectorise.
    std::int32_t peak = 0;
    for (const float value : band.cells())
        peak = std::max(peak, std::bit_cast<std::int32_t>(value) & 0x7FFFFFFF);
    return std::bit_cast<float>(peak);
}

/// A band's bin width but for a factor common to all.
double relativeWidth(int band, double bandVariance) {
    constexpr std::array emphasis{1.32, 1.08, 1.42, 1.08, 1.32, 1.42, 1.08, 1.08};
    constexpr int firstEmphasised = codedBandCount - emphasis.size();
    if (band < lowestBandCount)
        return 1;
    return 10 / ((band < firstEmphasised ? 1 : emphasis[band - firstEmphasised]) * std::log(bandVariance));
}

struct Claim {
    /// The band's share of all coefficients.
    double share = 0;
    /// Its standard deviation, in relative bin widths.
    double spread = 0;
};

/// The common factor q that spends `bitrate`. Bands that would get no bits drop out, and it is worked out
/// again.
double commonFactor(std::vector<Claim> claims, double bitrate) {
    double factor = 1;
    const auto getsNothing = [&](const Claim& claim) {
        return 2 * loadingFactor * claim.spread * factor <= 1;
    };
    while (!claims.empty()) {
        double share = 0;
        double logSpread = 0;
        for (const Claim& claim : claims) {
            share += claim.share;
            logSpread += claim.share * std::log2(claim.spread);
        }
        factor = std::exp2((bitrate - logSpread) / share - 1) / loadingFactor;
        if (std::erase_if(claims, getsNothing) == 0)
            break;
    }
    return factor;
}

} // namespace

BandStatistics measureBands(const Subbands& subbands) {
    double lowest = 0;
    for (int band = 0; band < lowestBandCount; ++band)
        lowest += variance(subbands[band], true);
    // The middle of a small image is too little to stand for the rest.
    const bool central =
        lowest >= leastCentralVariance && std::min(subbands[0].width(), subbands[0].height()) >= 8;
    BandStatistics statistics;
    for (int band = 0; band < codedBandCount; ++band) {
        statistics.variance[band] = variance(subbands[band], central);
        statistics.peak[band] = peakOf(subbands[band]);
    }
    return statistics;
}

Quantiser chooseQuantiser(const BandStatistics& statistics, double bitrate) {
    const auto shapes = bandShapes(0, 0);
    Quantiser quantiser;
    std::vector<Claim> claims;
    for (int band = 0; band < codedBandCount; ++band) {
        if (const double bandVariance = statistics.variance[band]; bandVariance >= leastCodedVariance) {
            const double width = quantiser.bands[band].width = relativeWidth(band, bandVariance);
            claims.push_back({std::exp2(-2 * shapes[band].depth), std::sqrt(bandVariance) / width});
        }
    }
    const double factor = commonFactor(claims, bitrate);
    for (int band = 0; band < codedBandCount; ++band) {
        if (Bins& bins = quantiser.bands[band]; bins.width > 0) {
            const double width =
                std::min(widestBin, std::max(bins.width / factor, statistics.peak[band] / largestBin));
            bins = {asStored(width), asStored(zeroBinRatio * width)};
        }
    }
    return quantiser;
}

} // namespace whorl::wsq
