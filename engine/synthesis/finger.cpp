#include "engine/synthesis/finger.h"

#include "engine/core/grid_mat.h"
#include "engine/synthesis/surface.h"

namespace whorl {
namespace {

/// Unrelated for each finger, use and seed.
Random touchRandom(const Skin& skin, std::uint64_t use, std::uint64_t seed) {
    return Random(Random(skin.seed, 1 + use).next(), seed);
}

TouchStyle wornStyle(float damage, Random& random) {
    return {.pressure = 0.22F + random.bell(0.05F + 0.13F * damage),
            .patchiness = 0.06F + 0.24F * damage,
            .roughness = 0.1F + 0.28F * damage,
            .sharpness = random.uniform(1.1F, 1.7F),
            .fringe = random.uniform(20, 34),
            .raggedness = 0.06F + 0.08F * damage,
            .creases = static_cast<int>(damage * random.uniform(0, 14))};
}

GeneratedPrint finished(const Plane& greys, double ppi, Touch&& touch) {
    return {toGrid<std::uint8_t>(greys), ppi, std::move(touch.truth), std::move(touch.pores)};
}

} // namespace

GeneratedFinger::GeneratedFinger(std::uint64_t seed, PatternClass pattern)
    : skin_(std::make_shared<const Skin>(seed, pattern)) {}

PatternClass GeneratedFinger::pattern() const {
    return skin_->features.pattern;
}

GeneratedPrint GeneratedFinger::master() const {
    Random random(skin_->seed);
    Touch touch =
        press(*skin_, placeMaster(), {.pressure = 0.1F, .sharpness = 1.1F, .pores = false}, 1, random);
    const Plane greys = 255 - touch.deposit * 235;
    return finished(greys, workingPpi, std::move(touch));
}

GeneratedPrint GeneratedFinger::impression(const ImpressionOptions& options) const {
    Random random = touchRandom(*skin_, static_cast<std::uint64_t>(options.kind), options.seed);
    const auto scale = static_cast<float>(options.ppi / workingPpi);
    const Placement placement = placeImpression(random, options.kind, skin_->size);
    Touch touch = press(*skin_, placement, wornStyle(options.damage, random), scale, random);
    const auto scan = options.look == ImpressionLook::Inked ? scanInked : scanLive;
    const Plane greys = scan(touch, options.damage, scale, random);
    return finished(greys, options.ppi, std::move(touch));
}

GeneratedPrint GeneratedFinger::mark(const MarkOptions& options) const {
    constexpr std::uint64_t markUse = 100;
    Random random = touchRandom(*skin_, markUse, options.seed);
    const auto scale = static_cast<float>(options.ppi / workingPpi);
    const Placement placement = placeMark(random, options.difficulty);
    TouchStyle style = wornStyle(0.25F + 0.5F * options.difficulty, random);
    style.fringe *= 1.4F;
    style.raggedness = 0.2F;
    style.creases /= 3;
    Touch touch = press(*skin_, placement, style, scale, random);
    const Plane greys = photographMark(touch, options.difficulty, scale, random);
    return finished(options.lightOnDark ? Plane(255 - greys) : greys, options.ppi, std::move(touch));
}

} // namespace whorl
