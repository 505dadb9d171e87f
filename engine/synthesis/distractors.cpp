#include "engine/synthesis/distractors.h"

#include "engine/synthesis/flow.h"
#include "engine/synthesis/placement.h"

#include <algorithm>

namespace whorl {
namespace {

constexpr float distractorFringe = 16;

RidgeField distractorField(const RidgeFlow& flow, const Placement& placement, float quality) {
    RidgeField field((placement.width + ridgeCellSize - 1) / ridgeCellSize,
                     (placement.height + ridgeCellSize - 1) / ridgeCellSize);
    const float turn = std::atan2(placement.turn.y, placement.turn.x);
    for (int row = 0; row < field.height(); ++row)
        for (int column = 0; column < field.width(); ++column) {
            const Point onSkin = placement.toSkin(ridgeCellCentre(column, row));
            const float depth = placement.depth(onSkin);
            if (depth < distractorFringe / 2)
                continue;
            // The whole turns added keep the angle positive, and fall away in eight bits.
            const float orientation = (flow.orientation(onSkin) - turn) * (256 / pi) + 1024.5F;
            field(column, row) = {static_cast<std::uint8_t>(static_cast<int>(orientation)),
                                  static_cast<std::uint8_t>(flow.period(onSkin) * 8),
                                  static_cast<std::uint8_t>(255 * quality * std::min(depth / 40, 1.0F))};
        }
    return field;
}

/// Each cell continues the waves of the cells to its left and above, which is as regular as real ridges are
/// over a few periods.
Grid<std::uint8_t> distractorPhase(const RidgeField& field) {
    static const auto across = [] {
        std::array<Point, 256> vectors{};
        for (std::size_t orientation = 0; orientation < vectors.size(); ++orientation)
            vectors[orientation] = unitVector(static_cast<float>(orientation) * (pi / 256) + pi / 2);
        return vectors;
    }();
    Grid<std::uint8_t> phase(field.width(), field.height());
    for (int row = 1; row < field.height(); ++row)
        for (int column = 1; column < field.width(); ++column) {
            const RidgeCell cell = field(column, row);
            if (cell.quality == 0)
                continue;
            const Point step = across[cell.orientation] * (256 * ridgeCellSize / cell.periodPixels());
            const auto continued = [&](int x, int y, float advance) {
                const bool reversed = std::abs(field(x, y).orientation - cell.orientation) > 128;
                return (reversed ? -phase(x, y) : phase(x, y)) + static_cast<int>(advance);
            };
            const int fromLeft = continued(column - 1, row, step.x);
            const int fromAbove = continued(column, row - 1, step.y);
            phase(column, row) =
                static_cast<std::uint8_t>(fromLeft + static_cast<std::int8_t>(fromAbove - fromLeft) / 2);
        }
    return phase;
}

bool showsInDistractor(const Placement& placement, Point inImage) {
    return inImage.x >= 0 && inImage.y >= 0 && inImage.x < placement.width - 1 &&
           inImage.y < placement.height - 1 && placement.depth(placement.toSkin(inImage)) > distractorFringe;
}

std::vector<Minutia> distractorMinutiae(const PrintFeatures& print, const Placement& placement,
                                        Random& random) {
    std::vector<Minutia> minutiae;
    const auto tries = static_cast<int>(print.width * print.height / random.uniform(1900, 2900));
    for (int i = 0; i < tries; ++i) {
        const Point at{random.uniform(0, print.width), random.uniform(0, print.height)};
        const auto crowds = [&](const Minutia& other) { return length(other.position - at) < 9; };
        if (!showsInDistractor(placement, at) || std::ranges::any_of(minutiae, crowds))
            continue;
        const RidgeCell cell =
            print.field(static_cast<int>(at.x) / ridgeCellSize, static_cast<int>(at.y) / ridgeCellSize);
        const float direction = cell.radians() + (random.chance(0.5F) ? pi : 0);
        minutiae.push_back({at, wrapAngle(direction + random.bell(0.08F)),
                            random.chance(0.55F) ? MinutiaType::Ending : MinutiaType::Bifurcation,
                            static_cast<int>(cell.quality * random.uniform(60, 100) / 255)});
    }
    std::ranges::stable_sort(minutiae, std::greater{}, &Minutia::quality);
    return minutiae;
}

} // namespace

PrintFeatures distractorFeatures(std::uint64_t seed, ImpressionKind kind) {
    constexpr std::uint64_t distractorStream = 1000;
    Random random(seed, distractorStream);
    const RidgeFlow flow(random, PatternClass::Unknown);
    Placement placement = placeImpression(random, kind, random.uniform(0.9F, 1.06F));
    // With no second impression to differ from, stretch would only cost time.
    placement.ripples.clear();
    const float quality = random.uniform(0.7F, 1);

    PrintFeatures print;
    print.width = placement.width;
    print.height = placement.height;
    print.pattern = flow.pattern();
    print.quality = static_cast<int>(90 * quality);
    print.field = distractorField(flow, placement, quality);
    print.phase = distractorPhase(print.field);
    print.minutiae = distractorMinutiae(print, placement, random);
    for (const SingularPoint& point : flow.singularPoints())
        if (const Point at = placement.toImage(point.position); showsInDistractor(placement, at))
            print.singularPoints.push_back(
                {at, placement.directionInImage(point.position, point.direction), point.type});
    return print;
}

} // namespace whorl
