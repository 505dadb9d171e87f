#include "engine/iris/segmentation/eye_search.h"

#include "engine/iris/segmentation/boundaries.h"
#include "engine/iris/segmentation/dark_discs.h"
#include "engine/iris/segmentation/eye_likeness.h"

namespace whorl {
namespace {

bool isSameCircle(const Boundary& a, const Boundary& b) {
    return length(a.centre - b.centre) + std::abs(a.radius - b.radius) < 0.2F * a.radius;
}

RoughEye bestAmong(const EyePlanes& eye, const std::vector<Boundary>& discs) {
    constexpr std::size_t mostPupils = 8;
    std::vector<Ring> rings;
    rings.reserve(discs.size());
    for (const Boundary& disc : discs)
        rings.push_back(pupilRing(eye, disc));
    // Any small blot has a round edge.
    std::ranges::stable_sort(rings, std::greater(), [](const Ring& ring) {
        return ring.support * std::pow(ring.circle.radius, 0.25F);
    });

    RoughEye best;
    std::vector<Boundary> tried;
    for (const Ring& ring : rings) {
        if (tried.size() == mostPupils)
            break;
        if (std::ranges::any_of(tried, [&](const Boundary& one) { return isSameCircle(one, ring.circle); }))
            continue;
        tried.push_back(ring.circle);
        Ring pupil = pupilRing(eye, ring.circle);
        const Ring limbus = limbusRing(eye, pupil.circle);
        if (pupil.support * limbus.support <= 1.3F * best.likeness)
            continue;
        pupil.circle = fittedPupil(eye, pupil.circle);
        const float likeness = eyeLikeness(eye, pupil, limbus);
        if (likeness > best.likeness)
            best = {pupil, limbus, likeness};
    }
    return best;
}

} // namespace

RoughEye searchForEye(const EyePlanes& eye, bool alsoSmall) {
    // An iris camera fills its frame with the eye, so smaller pupils are looked for only if that fails.
    constexpr std::size_t firstPixels = 40'000, mostPixels = 500'000;

    RoughEye best;
    std::vector<Boundary> discs;
    for (int level = eye.red.levels() - 1; level >= 0 && eye.red.level(level).total() <= mostPixels;
         --level) {
        std::ranges::copy(darkDiscs(eye.red, level, eye.contrast), std::back_inserter(discs));
        if (level > 0 && eye.red.level(level - 1).total() <= firstPixels)
            continue;
        if (const RoughEye found = bestAmong(eye, discs); found.likeness > best.likeness)
            best = found;
        if (best.likeness >= plainEyeLikeness || !alsoSmall)
            break;
        discs.clear();
    }
    return best;
}

} // namespace whorl
