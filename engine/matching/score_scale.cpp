#include "engine/matching/score_scale.h"

#include "engine/inference/shipped_models.h"

#include <algorithm>
#include <cmath>

namespace whorl {
namespace {

double inHundredths(double score) {
    return std::round(std::max(0.0, score) * 100) / 100;
}

} // namespace

double calibratedScore(float verdict) {
    // A line through knots: the layer's weights are verdicts, and its biases their scores.
    const Layer& knots = calibrationModel().front();
    int upper = 1;
    while (upper + 1 < knots.outputs && knots.weight(0, upper) < verdict)
        ++upper;
    const double low = knots.weight(0, upper - 1), high = knots.weight(0, upper);
    const double score = knots.biases[upper - 1] +
                         (knots.biases[upper] - knots.biases[upper - 1]) * (verdict - low) / (high - low);
    return inHundredths(score);
}

double combinedScore(std::span<const BestScore> scores) {
    const double perNat = 10 / std::log(10.0);
    double surprise = 0; // minus the log of the product of the chances
    for (const BestScore& best : scores)
        surprise += std::max(0.0, best.score / perNat - std::log(static_cast<double>(best.comparisons)));
    // By chance, that is a sum of exponential variables, with the tail e^-x (1 + x + x²/2 + …).
    double series = 0, term = 1;
    for (std::size_t n = 1; n <= scores.size() && term < 1e290; ++n) {
        series += term;
        term *= surprise / static_cast<double>(n);
    }
    return scores.empty() ? 0 : inHundredths(perNat * (surprise - std::log(series)));
}

double notableScore(std::size_t gallerySize) {
    // Two prints are not alike enough to point out just because few others were searched.
    constexpr std::size_t smallestGallery = 100;
    return 10 * std::log10(100.0 * static_cast<double>(std::max(gallerySize, smallestGallery)));
}

} // namespace whorl
