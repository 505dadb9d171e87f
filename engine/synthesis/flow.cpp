#include "engine/synthesis/flow.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace whorl {
namespace {

/// Several times quicker than std::atan2, and good to a fraction of a degree.
float quickAngle(Point vector) {
    const float degrees = cv::fastAtan2(vector.y, vector.x);
    return (degrees > 180 ? degrees - 360 : degrees) * (pi / 180);
}

PatternClass naturalPattern(Random& random) {
    const int percentile = random.below(100);
    if (percentile < 4)
        return PatternClass::Arch;
    if (percentile < 7)
        return PatternClass::TentedArch;
    if (percentile < 40)
        return PatternClass::LeftLoop;
    return percentile < 72 ? PatternClass::RightLoop : PatternClass::Whorl;
}

} // namespace

float RidgeFlow::Swell::operator()(Point at) const {
    const float spread = 1 + dot(at - centre, at - centre) / (radius * radius);
    return height / (spread * spread);
}

RidgeFlow::RidgeFlow(Random& random, PatternClass pattern)
    : pattern_(pattern == PatternClass::Unknown ? naturalPattern(random) : pattern),
      creaseY_(random.uniform(590, 635)),
      arcHalfSpan_(random.uniform(400, 470)),
      arcSteepness_(random.uniform(1.15F, 1.5F)),
      period_(9.1F + random.bell(0.55F)) {
    for (Swell& bend : bends_)
        bend = {skinCentre + random.offset({280, 260}), random.uniform(130, 260), random.bell(0.12F)};
    for (Swell& spacing : spacings_)
        spacing = {skinCentre + random.offset({280, 260}), random.uniform(100, 240), random.bell(0.07F)};

    const Point centre = skinCentre + random.offset({25, 30});
    if (pattern_ == PatternClass::Arch || pattern_ == PatternClass::TentedArch)
        placeArch(random, centre);
    else if (pattern_ == PatternClass::Whorl)
        placeWhorl(random, centre);
    else
        placeLoop(random, centre);
    for (SingularPoint& point : singularPoints_)
        point.direction = directionOf(point);
    addHairpins(random);
}

void RidgeFlow::addHairpins(Random& random) {
    for (const SingularPoint& core : singularPoints_) {
        if (core.type != SingularType::Core)
            continue;
        // The second point is a loop's delta or a whorl's other core.
        const float room = length(singularPoints_[1].position - singularPoints_[0].position);
        hairpins_.push_back(
            {{core.position, 1.7F * room, random.uniform(0.4F, 0.6F)}, unitVector(core.direction)});
    }
}

void RidgeFlow::placeArch(Random& random, Point centre) {
    hump_ = {centre + Point{0, 30}, random.uniform(150, 210), random.uniform(0.5F, 1.3F)};
    if (pattern_ == PatternClass::TentedArch) {
        hump_.height /= 2;
        singularPoints_ = {{centre, 0, SingularType::Core},
                           {centre + Point{random.bell(4), random.uniform(45, 115)}, 0, SingularType::Delta}};
    }
}

void RidgeFlow::placeLoop(Random& random, Point core) {
    const float deltaSide = pattern_ == PatternClass::LeftLoop ? 1 : -1;
    const float reach = random.uniform(70, 200);
    const float slant = random.uniform(0.55F, 0.95F);
    const Point delta = core + unitVector(pi / 2 - deltaSide * slant) * reach;
    singularPoints_ = {{core, 0, SingularType::Core}, {delta, 0, SingularType::Delta}};
    // Left to itself the model lays a loop flatter than real ones lie.
    const float opening = pi / 2 + deltaSide * slant * random.uniform(0.45F, 0.95F);
    twist_ = {core, 1.2F * reach, angleDifference(opening, directionOf(singularPoints_[0])) / 2};
}

void RidgeFlow::placeWhorl(Random& random, Point centre) {
    const bool doubleLoop = random.chance(0.25F);
    const float lean = random.bell(doubleLoop ? 0.6F : 0.25F);
    const Point halfAxis =
        unitVector(pi / 2 + lean) * (doubleLoop ? random.uniform(28, 50) : random.uniform(7, 32));
    singularPoints_ = {
        {centre - halfAxis, 0, SingularType::Core},
        {centre + halfAxis, 0, SingularType::Core},
        {centre + Point{-random.uniform(105, 200), random.uniform(85, 155)}, 0, SingularType::Delta},
        {centre + Point{random.uniform(105, 200), random.uniform(85, 155)}, 0, SingularType::Delta}};
    twist_ = {centre, random.uniform(90, 150), doubleLoop ? random.uniform(-0.5F, 0.5F) : random.bell(0.12F)};
}

float RidgeFlow::directionOf(const SingularPoint& point) const {
    // About a core the ridges turn by half of the bearing, about a delta by minus half; the point's
    // direction is the bearing at which they run straight away from it.
    const float doubled = 2 * orientation(point.position + Point{0.1F, 0});
    return wrapAngle(point.type == SingularType::Core ? doubled : doubled / 3);
}

float RidgeFlow::orientation(Point at) const {
    const float x = at.x - skinCentre.x;
    const float rise = std::max(creaseY_ - at.y, 0.0F);
    at.y = creaseY_ - rise;

    // Each singular point has a mirror image beyond the crease, which lays the ridges flat along it.
    Point doubled{1, 0};
    for (const SingularPoint& point : singularPoints_) {
        const Point mirrored{point.position.x, 2 * creaseY_ - point.position.y};
        Point factor = turned(at - point.position, at - mirrored) * 1e-4F;
        if (point.type == SingularType::Delta)
            factor.y = -factor.y;
        doubled = turned(doubled, factor);
    }

    const float arc = quickAngle({arcHalfSpan_ * arcHalfSpan_ + rise * rise - x * x, 2 * x * rise});
    const float acrossHump = (at.x - hump_.centre.x) / 70;
    float bend = twist_(at) + hump_(at) * acrossHump / std::sqrt(1 + acrossHump * acrossHump);
    for (const Swell& swell : bends_)
        bend += swell(at);
    for (const auto& [strength, opening] : hairpins_) {
        const Point offset = at - strength.centre;
        bend -= strength(at) * (opening.x * offset.y - opening.y * offset.x) / (length(offset) + 1);
    }
    return quickAngle(doubled) / 2 + arcSteepness_ * arc + bend * std::min(0.2F + rise / 150, 1.0F);
}

float RidgeFlow::period(Point at) const {
    // Ridges are finest at the tip and coarsest by the joint.
    const float down = std::clamp((at.y - skinCentre.y) / (creaseY_ - skinCentre.y), -1.0F, 1.0F);
    float factor = 1 + down * (0.13F + 0.07F * down);
    for (const Swell& swell : spacings_)
        factor += swell(at);
    return period_ * factor;
}

} // namespace whorl
