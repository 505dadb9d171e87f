#pragma once

#include "engine/core/features.h"

#include <optional>

namespace whorl {

/// The longest side of a print, in pixels at 500 ppi (8 inches). Callers refuse larger ones.
inline constexpr int maxPrintSide = 4000;

/// The extractor's intermediate images, at 500 ppi. They cost nothing unless asked for.
struct ExtractionStages {
    /// The recovered ridges: dark on light, and white outside the print.
    GreyImage enhanced;
};

struct ExtractionOptions {
    /// A crime-scene mark: faint, partial and among clutter. Takes longer.
    bool mark = false;
    ExtractionStages* stages = nullptr;
};

/// Finds the features of a print scanned at `ppi`. An image without ridges gives no minutiae and quality 0.
/// Runs on the calling thread alone.
PrintFeatures extractFeatures(const GreyImage& image, double ppi, const ExtractionOptions& options = {});

/// The resolution at which the image's ridge spacing would be an average adult's; nothing if it shows no
/// ridges. True values mostly lie within 30% of it.
std::optional<double> ppiFromRidgeSpacing(const GreyImage& image);

/// Whether the middle of an image of unknown resolution shows a print that good.
bool reachesQualityAtSomePpi(const GreyImage& image, int quality);

/// If the ridge spacing plainly contradicts `ppi`, the resolution that it suggests instead. `features` are
/// those extracted at `ppi`; this is nearly free when they look right.
std::optional<double> contradictedPpi(const GreyImage& image, double ppi, const PrintFeatures& features);

} // namespace whorl
