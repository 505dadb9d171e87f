#include "engine/core/grid_mat.h"
#include "engine/extraction/extractor.h"

#include <algorithm>

namespace whorl {
namespace {

constexpr double adultPeriod = 9.8; // pixels at 500 ppi

struct Spacing {
    /// The median, in pixels at 500 ppi.
    double period = 0;
    /// The ridge area in cells, with clear ones counting most.
    double clearCells = 0;
};

Spacing measureSpacing(const RidgeField& field) {
    std::array<double, 256> histogram{};
    Spacing spacing;
    for (const RidgeCell cell : field.cells()) {
        const double weight = std::pow(cell.quality / 255.0, 2);
        histogram[cell.period] += weight;
        spacing.clearCells += weight;
    }
    double below = 0;
    const auto median = std::ranges::find_if(
        histogram, [&](double weight) { return (below += weight) >= spacing.clearCells / 2; });
    spacing.period = static_cast<double>(median - histogram.begin()) / 8;
    return spacing;
}

/// The middle of the image, so that a trial costs the same however large it is.
GreyImage middleOf(const GreyImage& image, int side) {
    const int width = std::min(side, image.width()), height = std::min(side, image.height());
    return toGrid<std::uint8_t>(
        asMat(image)({(image.width() - width) / 2, (image.height() - height) / 2, width, height}));
}

constexpr std::array trialPpis{250.0, 350.0, 500.0, 700.0, 1000.0, 1400.0, 2000.0};

PrintFeatures trialAt(const GreyImage& image, double ppi) {
    constexpr int trialSide = 768;
    return extractFeatures(middleOf(image, static_cast<int>(trialSide * ppi / workingPpi)), ppi);
}

} // namespace

bool reachesQualityAtSomePpi(const GreyImage& image, int quality) {
    return std::ranges::any_of(trialPpis, [&](double ppi) { return trialAt(image, ppi).quality >= quality; });
}

std::optional<double> ppiFromRidgeSpacing(const GreyImage& image) {
    constexpr double leastCells = 80;
    std::optional<double> best;
    double bestArea = 0;
    for (const double ppi : trialPpis) {
        const double scale = ppi / workingPpi;
        const Spacing spacing = measureSpacing(trialAt(image, ppi).field);
        const double area = spacing.clearCells * scale * scale;
        if (spacing.clearCells >= leastCells && area > bestArea) {
            bestArea = area;
            best = ppi * spacing.period / adultPeriod;
        }
    }
    return best;
}

std::optional<double> contradictedPpi(const GreyImage& image, double ppi, const PrintFeatures& features) {
    const auto plausible = [](double ratio, double limit) { return ratio > 1 / limit && ratio < limit; };
    constexpr double convincingCells = 100;
    const Spacing spacing = measureSpacing(features.field);
    if (spacing.clearCells >= convincingCells && plausible(spacing.period / adultPeriod, 1.35))
        return std::nullopt;
    const std::optional<double> suggested = ppiFromRidgeSpacing(image);
    return suggested && !plausible(*suggested / ppi, 1.5) ? suggested : std::nullopt;
}

} // namespace whorl
