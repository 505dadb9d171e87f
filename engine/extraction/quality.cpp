#include "engine/extraction/quality.h"

#include <algorithm>

namespace whorl {

int printQuality(const PrintFeatures& features) {
    // Clear area foretells a found mate best; a count of minutiae alone would reward false ones.
    constexpr float ampleCells = 700, ampleMinutiae = 8;
    float clear = 0, reliable = 0;
    for (const RidgeCell cell : features.field.cells())
        clear += cell.quality * cell.quality / (255.0F * 255.0F);
    for (const Minutia& minutia : features.minutiae)
        reliable += minutia.quality * minutia.quality / 1e4F;
    return static_cast<int>(
        std::ceil(100 * (1 - std::exp(-std::min(clear / ampleCells, reliable / ampleMinutiae)))));
}

} // namespace whorl
