#pragma once

#include "engine/core/features.h"

#include <algorithm>
#include <random>

namespace whorl::test {

/// Minutiae on whole pixels of a 400 × 500 print, best first.
inline PrintFeatures exampleFeatures(unsigned seed, int count) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned limit) { return static_cast<float>(random() % limit); };
    PrintFeatures features;
    features.width = 400;
    features.height = 500;
    features.quality = 80;
    for (int index = 0; index < count; ++index)
        features.minutiae.push_back({{below(400), below(500)},
                                     below(628) / 100,
                                     static_cast<MinutiaType>(random() % 3),
                                     std::max(100 - index, 1)});
    features.singularPoints = {{{200, 220}, pi / 2, SingularType::Core}, {{90, 400}, 0, SingularType::Delta}};
    return features;
}

inline bool isNear(const Minutia& minutia, Point position, float direction, float pixels = 0.01F,
                   float degrees = 0.01F) {
    return length(minutia.position - position) <= pixels &&
           std::abs(angleDifference(minutia.direction, direction)) <= degrees * pi / 180;
}

/// The same minutiae in the same order, give or take rounding, once `shift` is added to the first.
inline bool sameMinutiae(const PrintFeatures& a, const PrintFeatures& b, float pixels, float degrees,
                         Point shift = {}) {
    return std::ranges::equal(a.minutiae, b.minutiae, [&](const Minutia& first, const Minutia& second) {
        return isNear(second, first.position + shift, first.direction, pixels, degrees);
    });
}

} // namespace whorl::test
