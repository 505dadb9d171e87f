#include "engine/iris/segmentation/eye_likeness.h"

namespace whorl {
namespace {

/// Whether the pupil is even inside, and darker than its iris: 0 to 1.
float pupilDarkness(const EyePlanes& eye, const Boundary& pupil, const Boundary& limbus) {
    static const std::vector<Point> directions = directionsAround(32);
    const Pyramid::Reader read(eye.red, pupil.radius / 16);
    const IrisOutline outline{pupil, limbus, {}, {}};
    std::vector<float> inside, iris;
    for (const Point direction : directions) {
        for (const float share : {0.45F, 0.6F, 0.72F, 0.84F})
            inside.push_back(read(pupil.centre + direction * (share * pupil.radius)));
        if (limbusVisibility(direction) >= 0.4F)
            for (const float depth : {0.15F, 0.3F, 0.45F, 0.6F})
                iris.push_back(read(outline.at(direction, depth)));
    }
    const float bright = quantileOf(iris, 0.35F);
    // Glints may cover part of a pupil, but the iris's own shade may not.
    const float glint = quantileOf(iris, 0.9F) + 20 * eye.contrast;
    const auto glints = std::ranges::remove_if(inside, [&](float grey) { return grey > glint; });
    if (glints.size() < inside.size() / 3)
        inside.erase(glints.begin(), glints.end());
    const float dark = quantileOf(inside, 0.35F);
    const float spread = quantileOf(inside, 0.7F) - quantileOf(inside, 0.1F) + 2 * eye.contrast;
    return std::max(bright - dark, 0.0F) / (std::max(bright - dark, 0.0F) + spread);
}

/// Whether a smooth white lies outside the limbus, on the sides that the image has: 0 to 1.
float whiteBeside(const EyePlanes& eye, const Boundary& limbus) {
    static const std::vector<Point> directions = directionsAround(64);
    const Pyramid::Reader read(eye.green, limbus.radius / 100);
    std::vector<float> rises, roughness;
    float plain = 0;
    for (const Point direction : directions) {
        const Point inside = limbus.centre + direction * (0.87F * limbus.radius);
        const Point outside = limbus.centre + direction * (1.1F * limbus.radius);
        if (limbusVisibility(direction) < 1 || !eye.green.contains(outside))
            continue;
        plain += std::max(stepAtLimbus(eye, limbus, direction), 0.0F);
        rises.push_back(read(outside) - read(inside));
        for (const Point place : {inside, outside})
            roughness.push_back(
                std::abs(read(place) - read(place + turned(direction, {0, 0.03F * limbus.radius}))));
    }
    const float rise = std::max(quantileOf(rises, 0.5F), 0.0F);
    return std::sqrt(plain / std::max(static_cast<float>(rises.size()), 10.0F)) * rise /
           (rise + 2 * quantileOf(roughness, 0.5F) + 1e-3F);
}

} // namespace

float pupilSharpness(const EyePlanes& eye, const Boundary& pupil) {
    static const std::vector<Point> directions = directionsAround(32);
    const Pyramid::Reader read(eye.red, pupil.radius / 40);
    std::vector<float> shares;
    for (const Point direction : directions) {
        const float radius = pupil.radiusTowards(direction);
        const auto at = [&](float share) { return read(pupil.centre + direction * (share * radius)); };
        const float inside = at(0.93F), outside = at(1.07F);
        const float whole =
            std::max({outside, at(1.2F), at(1.35F)}) - std::min({inside, at(0.8F), at(0.65F)});
        shares.push_back(std::max(outside - inside, 0.0F) / (std::abs(whole) + 2 * eye.contrast));
    }
    return quantileOf(shares, 0.5F);
}

float eyeLikeness(const EyePlanes& eye, const Ring& pupil, const Ring& limbus) {
    if (limbus.circle.radius < leastIrisRadius || limbus.support <= 0)
        return 0;
    // A picture has room for many small circles, so each is more likely to be chance.
    const auto side = static_cast<float>(std::min(eye.red.level(0).cols, eye.red.level(0).rows));
    const float size = std::min(limbus.circle.radius / (0.3F * side), 1.0F);
    return pupil.support * (pupilDarkness(eye, pupil.circle, limbus.circle) + 0.1F) *
           std::sqrt(size * pupilSharpness(eye, pupil.circle) * limbus.support) * limbus.support *
           whiteBeside(eye, limbus.circle);
}

} // namespace whorl
