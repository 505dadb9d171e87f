#pragma once

#include "engine/core/markup.h"
#include "engine/synthesis/finger.h"

#include <algorithm>
#include <random>

// Generated marks that defeat the extractor, and the markup that an examiner would give them.
namespace whorl::test {

/// Laid over a clearer mark of another finger.
inline GreyImage overlapped(GreyImage mark, const GreyImage& other) {
    std::ranges::transform(mark.cells(), other.cells(), mark.cells().begin(),
                           [](int own, int theirs) { return (own + theirs) / 2; });
    return mark;
}

/// At half its contrast, under grain.
inline GreyImage faded(GreyImage mark, int grain, std::uint32_t seed) {
    std::mt19937 random(seed);
    std::normal_distribution<float> noise(0, static_cast<float>(grain));
    for (std::uint8_t& pixel : mark.cells())
        pixel = static_cast<std::uint8_t>(std::clamp(48 + pixel / 2.0F + noise(random), 0.0F, 255.0F));
    return mark;
}

/// Its true minutiae, placed as a hand would: about 1.5 pixels and 5° off.
inline Markup trueMarkup(const GeneratedPrint& mark, Point corner = {}) {
    std::mt19937 random(mark.truth.minutiae.size());
    std::normal_distribution<float> slip;
    Markup markup;
    for (const Minutia& minutia : mark.truth.minutiae)
        markup.points.push_back(
            {rescaled(minutia.position + Point{slip(random), slip(random)} * 1.5F, mark.ppi / workingPpi) +
                 corner,
             wrapAngle(minutia.direction + slip(random) * 5 * pi / 180),
             minutia.type == MinutiaType::Ending ? PointKind::Ending : PointKind::Bifurcation});
    return markup;
}

} // namespace whorl::test
