#include "engine/morphology/ridge_counts.h"

#include "engine/morphology/ridge_grey.h"

#include <algorithm>
#include <array>
#include <set>

namespace whorl {
namespace {

/// Interpolated, so that a line that grazes a ridge does not hop on and off its pixel staircase.
float greyBetweenPixels(const GreyImage& image, Point at) {
    const int x = std::clamp(static_cast<int>(at.x), 0, image.width() - 2);
    const int y = std::clamp(static_cast<int>(at.y), 0, image.height() - 2);
    const auto inRow = [&](int row) {
        return std::lerp(float(image(x, row)), float(image(x + 1, row)), at.x - x);
    };
    return std::lerp(inRow(y), inRow(y + 1), at.y - y);
}

/// By quadrant about the minutia's own direction, so the choice does not change as a print is turned.
std::array<int, 4> nearestByQuadrant(const std::vector<Minutia>& minutiae, const Minutia& centre) {
    constexpr float farthest = 120;
    std::array<int, 4> nearest{-1, -1, -1, -1};
    std::array<float, 4> distances{farthest, farthest, farthest, farthest};
    const Point toQuadrants = unitVector(pi / 4 - centre.direction);
    for (int i = 0; i < std::ssize(minutiae); ++i) {
        const Point offset = turned(minutiae[i].position - centre.position, toQuadrants);
        const int quadrant = (offset.x < 0 ? 1 : 0) + (offset.y < 0 ? 2 : 0);
        if (&minutiae[i] != &centre && length(offset) < distances[quadrant]) {
            distances[quadrant] = length(offset);
            nearest[quadrant] = i;
        }
    }
    return nearest;
}

} // namespace

std::optional<int> countRidges(const GreyImage& enhanced, const RidgeField& field, Point from, Point to) {
    // A feature lies up to a third of a period from the edge of its own ridge.
    constexpr float ownRidgeReach = 3;
    constexpr float hysteresis = 24;
    constexpr float step = 0.5F;
    if (enhanced.width() < 2 || enhanced.height() < 2)
        return std::nullopt;
    const float distance = length(to - from);
    const int steps = static_cast<int>((distance - 2 * ownRidgeReach) / step);
    int ridges = 0;
    bool onRidge = true;
    bool leftOwnRidge = false;
    for (int i = 0; i < steps; ++i) {
        const Point at = from + (to - from) * ((ownRidgeReach + i * step) / distance);
        if (ridgeCellAt(field, at).quality == 0)
            return std::nullopt;
        const float grey = greyBetweenPixels(enhanced, at);
        if (onRidge && grey > ridgeGreyLimit + hysteresis) {
            ridges += leftOwnRidge ? 1 : 0;
            leftOwnRidge = true;
            onRidge = false;
        } else if (grey < ridgeGreyLimit - hysteresis) {
            onRidge = true;
        }
    }
    return ridges;
}

std::vector<RidgeCount> countBetweenMinutiae(const GreyImage& enhanced, const PrintFeatures& features) {
    const std::vector<Minutia>& minutiae = features.minutiae;
    std::set<std::pair<int, int>> pairs;
    for (int i = 0; i < std::ssize(minutiae); ++i)
        for (const int neighbour : nearestByQuadrant(minutiae, minutiae[i]))
            if (neighbour >= 0)
                pairs.insert(std::minmax(i, neighbour));
    std::vector<RidgeCount> counts;
    for (const auto& [from, to] : pairs)
        if (const auto ridges =
                countRidges(enhanced, features.field, minutiae[from].position, minutiae[to].position))
            counts.push_back({from, to, *ridges});
    return counts;
}

std::vector<RidgeCount> countFromCoresToDeltas(const GreyImage& enhanced, const PrintFeatures& features) {
    const std::vector<SingularPoint>& points = features.singularPoints;
    std::vector<RidgeCount> counts;
    for (int core = 0; core < std::ssize(points); ++core)
        for (int delta = 0; delta < std::ssize(points); ++delta) {
            if (points[core].type != SingularType::Core || points[delta].type != SingularType::Delta)
                continue;
            if (const auto ridges =
                    countRidges(enhanced, features.field, points[core].position, points[delta].position))
                counts.push_back({core, delta, *ridges});
        }
    return counts;
}

} // namespace whorl
