#include "engine/extraction/pattern_class.h"

#include <algorithm>

namespace whorl {
namespace {

std::vector<SingularPoint> pointsOfType(const PrintFeatures& features, SingularType type) {
    std::vector<SingularPoint> points;
    std::ranges::copy_if(features.singularPoints, std::back_inserter(points),
                         [&](const SingularPoint& point) { return point.type == type; });
    return points;
}

/// An arch is told by having no core, which means something only if most of a finger is clear.
bool showsWholePattern(const RidgeField& field) {
    constexpr int leastCells = 900, clear = 100;
    return std::ranges::count_if(field.cells(), [](RidgeCell cell) { return cell.quality >= clear; }) >=
           leastCells;
}

} // namespace

PatternClass classifyPattern(const PrintFeatures& features) {
    const bool upright = !features.mark;
    const auto cores = pointsOfType(features, SingularType::Core);
    const auto deltas = pointsOfType(features, SingularType::Delta);
    if (cores.size() > 3 || deltas.size() > 3) // several fingers, or a palm
        return PatternClass::Unknown;
    if (cores.size() >= 2 || deltas.size() >= 2)
        return PatternClass::Whorl;
    if (cores.empty())
        return deltas.empty() && upright && showsWholePattern(features.field) ? PatternClass::Arch
                                                                              : PatternClass::Unknown;

    // A left loop opens to the lower left, and has its delta on the right.
    const Point opening = unitVector(cores[0].direction);
    if (deltas.empty()) {
        if (!upright || opening.y < 0.3F || std::abs(opening.x) < 0.05F)
            return PatternClass::Unknown;
        return opening.x < 0 ? PatternClass::LeftLoop : PatternClass::RightLoop;
    }
    constexpr float tentWidth = 14; // a ridge or two between the core's axis and the delta
    const float aside = dot(deltas[0].position - cores[0].position, {opening.y, -opening.x});
    if (std::abs(aside) < tentWidth)
        return PatternClass::TentedArch;
    return aside > 0 ? PatternClass::LeftLoop : PatternClass::RightLoop;
}

} // namespace whorl
