#include "engine/extraction/quality.h"

namespace whorl {

int printQuality(const PrintFeatures& features) {
    float reliable = 0;
    for (const Minutia& minutia : features.minutiae)
        reliable += minutia.quality * minutia.quality / 1e4F;
    return static_cast<int>(std::ceil(100 * (1 - std::exp(-reliable / 16))));
}

} // namespace whorl
