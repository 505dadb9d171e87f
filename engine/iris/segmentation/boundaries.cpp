#include "engine/iris/segmentation/boundaries.h"

#include "engine/iris/segmentation/rings.h"

#include <opencv2/imgproc.hpp>

#include <functional>

namespace whorl {
namespace {

constexpr int fitDirections = 96;
/// Samples to either side of the line.
constexpr int fitReach = 12;
/// The radius, then the cosine and sine of one to four waves to the turn.
constexpr int fitTerms = 9;
using Terms = cv::Vec<float, fitTerms>;

struct FitSettings {
    /// From sample to sample, as a share of the radius.
    float step = 0;
    /// Across the edge, in steps.
    float blur = 0;
    /// How strongly two, three and four waves are held to nothing, against the weight of one direction.
    std::array<float, 3> stiffness = {};
    std::function<float(Point direction, Point place)> trust;
    /// The height that the centre is drawn to, and how strongly.
    float likelyHeight = 0;
    float pull = 0;
};

Terms wavesAt(Point direction) {
    Terms terms;
    terms[0] = 1;
    Point wave{1, 0};
    for (int term = 1; term < fitTerms; term += 2) {
        wave = turned(wave, direction);
        terms[term] = wave.x;
        terms[term + 1] = wave.y;
    }
    return terms;
}

/// A row a direction: the rise in brightness at each step from inside the circle to outside it.
FloatPlane risesAcross(const Pyramid& pyramid, const Boundary& circle, std::span<const Point> directions,
                       const FitSettings& settings) {
    const Pyramid::Reader read(pyramid, settings.step * circle.radius);
    FloatPlane grey(fitDirections, 2 * fitReach + 1), rises;
    for (int row = 0; row < fitDirections; ++row)
        for (int column = 0; column < grey.cols; ++column) {
            const float share = 1 + settings.step * static_cast<float>(column - fitReach);
            grey(row, column) = read(circle.centre + directions[row] * (share * circle.radius));
        }
    cv::GaussianBlur(grey, grey, {0, 3}, settings.blur, 0.7, cv::BORDER_REPLICATE);
    cv::Sobel(grey, rises, CV_32F, 1, 0, 1, 0.5, 0, cv::BORDER_REPLICATE);
    return rises;
}

struct Crossing {
    /// In steps from the circle.
    float offset = 0;
    float rise = 0;
};

Crossing steepestNear(const float* rises, float expected, float tolerance) {
    Crossing best;
    float bestMerit = 0;
    for (int column = 1; column < 2 * fitReach; ++column) {
        const float before = rises[column - 1], here = rises[column], after = rises[column + 1];
        if (here <= before || here < after)
            continue;
        const float offset =
            static_cast<float>(column - fitReach) + (after - before) / (2 * (2 * here - before - after));
        const float miss = (offset - expected) / tolerance;
        if (const float merit = here / (1 + miss * miss); merit > bestMerit) {
            bestMerit = merit;
            best = {offset, here};
        }
    }
    return best;
}

Boundary fitOnce(const Pyramid& pyramid, const Boundary& circle, const FitSettings& settings) {
    static const std::vector<Point> directions = directionsAround(fitDirections);
    const FloatPlane rises = risesAcross(pyramid, circle, directions, settings);
    Terms fit = Terms::zeros();
    // The line is a circle at first, and may bend only once what strays far from that has been set aside.
    for (const float tolerance : {4.0F, 3.0F, 2.0F, 1.5F, 1.5F}) {
        std::array<Crossing, fitDirections> crossings;
        std::array<float, fitDirections> strengths;
        for (int row = 0; row < fitDirections; ++row) {
            crossings[row] = steepestNear(rises[row], fit.dot(wavesAt(directions[row])), tolerance);
            strengths[row] = crossings[row].rise;
        }
        const float usual = quantileOf(strengths, 0.7F) + 1e-3F;
        cv::Matx<float, fitTerms, fitTerms> normal = cv::Matx<float, fitTerms, fitTerms>::eye() * 0.05F;
        Terms target = Terms::zeros();
        for (int row = 0; row < fitDirections; ++row) {
            const Terms waves = wavesAt(directions[row]);
            const Point place = circle.centre + directions[row] * circle.radius;
            const float miss = (crossings[row].offset - fit.dot(waves)) / tolerance;
            const float strength = std::min(crossings[row].rise / usual, 1.0F);
            const float weight = pyramid.contains(place)
                                     ? settings.trust(directions[row], place) * strength * strength /
                                           ((1 + miss * miss) * (1 + miss * miss))
                                     : 0;
            normal += waves * waves.t() * weight;
            target += waves * (weight * crossings[row].offset);
        }
        for (int term = 3; term < fitTerms; ++term)
            normal(term, term) += settings.stiffness[(term - 3) / 2] * (tolerance > 2.5F ? 10.0F : 1.0F);
        normal(2, 2) += settings.pull;
        target[2] +=
            settings.pull * (settings.likelyHeight - circle.centre.y) / (settings.step * circle.radius);
        fit = normal.solve(target, cv::DECOMP_CHOLESKY);
    }
    fit *= settings.step;
    return {circle.centre + Point{fit[1], fit[2]} * circle.radius,
            circle.radius * (1 + fit[0]),
            {{{fit[3], fit[4]}, {fit[5], fit[6]}, {fit[7], fit[8]}}}};
}

Boundary fitBoundary(const Pyramid& pyramid, const Boundary& rough, const FitSettings& settings) {
    return fitOnce(pyramid, fitOnce(pyramid, rough, settings), settings);
}

} // namespace

Boundary fittedPupil(const EyePlanes& eye, const Boundary& rough) {
    return fitBoundary(eye.red, rough, {0.02F, 1, {1, 6, 12}, [](Point, Point) { return 1.0F; }});
}

Boundary fittedLimbus(const EyePlanes& eye, const IrisOutline& rough) {
    const auto trust = [&](Point direction, Point place) {
        return rough.betweenLids(place) ? std::sqrt(limbusVisibility(direction)) : 0;
    };
    // Its two sides alone say little of its height, which is nearly the pupil's.
    return fitBoundary(eye.green, rough.limbus,
                       {0.015F, 1.5F, {20, 100, 200}, trust, rough.pupil.centre.y, 10});
}

} // namespace whorl
