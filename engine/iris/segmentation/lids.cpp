#include "engine/iris/segmentation/lids.h"
#include "engine/iris/segmentation/rings.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

// The patch that is searched, in radii of the limbus. Its rows run from the eye's middle towards the lid.
constexpr int lidColumns = 33, lidRows = 80;
constexpr float lidColumnStep = 1.0F / 16, lidRowStep = 1.0F / 40, firstLidRow = -0.45F;

float acrossLid(int column) {
    return static_cast<float>(column) * lidColumnStep - 1;
}

struct LidEvidence {
    /// A row of these is a column of the patch: how plainly brightness rises towards the lid, -1 to 1.
    FloatPlane rises;
    /// 1 on the iris, away from its own two edges.
    FloatPlane counted;
    /// What a lid at this place would have to explain away: a plain limbus beyond it.
    FloatPlane contradicted;
};

LidEvidence lidEvidence(const EyePlanes& eye, const Boundary& pupil, const Boundary& limbus, float side,
                        bool byRedness) {
    const float spacing = limbus.radius * lidRowStep * 1.3F;
    const Pyramid::Reader red(eye.red, spacing), green(eye.green, spacing);
    FloatPlane grey(lidColumns, lidRows);
    LidEvidence evidence{{}, FloatPlane(grey.size()), FloatPlane(grey.size(), 0.0F)};
    for (int column = 0; column < lidColumns; ++column)
        for (int row = 0; row < lidRows; ++row) {
            const Point offset{acrossLid(column),
                               side * (firstLidRow + static_cast<float>(row) * lidRowStep)};
            const Point place = limbus.centre + offset * limbus.radius;
            grey(column, row) = byRedness ? 2 * (red(place) - green(place)) : green(place);
            evidence.counted(column, row) =
                length(offset) < 0.92F && eye.green.contains(place) &&
                length(place - pupil.centre) > pupil.radius + 0.08F * limbus.radius;
        }
    cv::Sobel(grey, evidence.rises, CV_32F, 1, 0, 3, 1.0 / 8);
    for (float& rise : evidence.rises)
        rise /= std::abs(rise) + 5 * eye.contrast;
    evidence.rises = evidence.rises.mul(evidence.counted);

    constexpr int arcs = 40;
    for (int arc = 0; arc < arcs; ++arc) {
        const Point direction = unitVector(pi * (static_cast<float>(arc) + 0.5F) / arcs);
        const float step = stepAtLimbus(eye, limbus, {direction.x, side * direction.y});
        float* column = evidence.contradicted[cvRound(direction.x / lidColumnStep) + lidColumns / 2];
        for (int row = 0; firstLidRow + static_cast<float>(row) * lidRowStep < direction.y - 0.1F; ++row)
            column[row] += std::max(step - 0.45F, -0.6F);
    }
    return evidence;
}

struct LidGuess {
    Lid lid;
    float merit = 0;
};

LidGuess betterLid(LidGuess best, const LidEvidence& evidence, const Boundary& pupil, const Boundary& limbus,
                   float side) {
    // A lid that hid the pupil's centre would have hidden the pupil.
    const float leastHeight =
        (side * (pupil.centre.y - limbus.centre.y) + 0.3F * pupil.radius) / limbus.radius;
    const int firstApex = std::clamp(cvCeil((leastHeight - firstLidRow) / lidRowStep), 0, lidRows);
    for (const float bend : {0.04F, 0.12F, 0.2F, 0.28F, 0.36F})
        for (int tilt = -8; tilt <= 8; ++tilt) {
            const auto drop = [&](float x) { return bend * x * x + 0.05F * static_cast<float>(tilt) * x; };
            std::array<float, lidRows> sums{}, counts{}, against{};
            for (int column = 0; column < lidColumns; ++column) {
                const int shift = cvRound(drop(acrossLid(column)) / lidRowStep);
                const float *rises = evidence.rises[column], *counted = evidence.counted[column];
                const float* contradicted = evidence.contradicted[column];
                for (int apex = std::max(firstApex, shift); apex < std::min(lidRows, lidRows + shift);
                     ++apex) {
                    sums[apex] += rises[apex - shift];
                    counts[apex] += counted[apex - shift];
                    against[apex] += contradicted[apex - shift];
                }
            }
            for (int apex = firstApex; apex < lidRows; ++apex) {
                const float merit = std::abs(sums[apex]) / std::sqrt(counts[apex] + 4) -
                                    (against[apex] > 0 ? 0.3F : 0.08F) * against[apex];
                if (merit <= best.merit)
                    continue;
                best.merit = merit;
                // The steepest change is in the middle of the lid's margin, whose shadow falls further in.
                const float height = firstLidRow + static_cast<float>(apex) * lidRowStep - 0.05F;
                for (int index = 0; index < 3; ++index) {
                    const float x = 0.8F * static_cast<float>(index - 1);
                    best.lid.points[index] =
                        limbus.centre + Point{x, side * (height - drop(x))} * limbus.radius;
                }
            }
        }
    return best;
}

} // namespace

Lid findLid(const EyePlanes& eye, const Boundary& pupil, const Boundary& limbus, float side) {
    const LidGuess open{openLid(limbus, side), 1.7F};
    LidGuess best = betterLid(open, lidEvidence(eye, pupil, limbus, side, false), pupil, limbus, side);
    // Skin may be just as bright as the iris, but is then of another colour. So are an iris's own rings.
    if (best.lid == open.lid && eye.inColour())
        best = betterLid(open, lidEvidence(eye, pupil, limbus, side, true), pupil, limbus, side);
    return best.lid;
}

} // namespace whorl
