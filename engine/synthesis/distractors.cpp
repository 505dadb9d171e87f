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

/// The phase that a cell's wave reaches at the next cell to the right or below, as that cell counts it.
int continuedPhase(const PrintFeatures& print, int column, int row, int right, int down) {
    static const auto across = [] {
        std::array<Point, 256> vectors{};
        for (std::size_t orientation = 0; orientation < vectors.size(); ++orientation)
            vectors[orientation] = unitVector(static_cast<float>(orientation) * (pi / 256) + pi / 2);
        return vectors;
    }();
    const RidgeCell from = print.field(column, row);
    const RidgeCell to = print.field(column + right, row + down);
    const float advance = (right > 0 ? across[to.orientation].x : across[to.orientation].y) *
                          (256 * ridgeCellSize / to.periodPixels());
    const bool reversed = std::abs(from.orientation - to.orientation) > 128;
    return (reversed ? -1 : 1) * print.phase(column, row) + static_cast<int>(advance);
}

/// Grows the ridges in one pass, each cell between the waves to its left and above. Where those two are more
/// than half a period out of step, a ridge is gained or lost: a minutia. Slips now and then make more of
/// them.
void growDistractor(PrintFeatures& print, Random& random) {
    const float slipChance = random.uniform(0.04F, 0.07F);
    print.phase = Grid<std::uint8_t>(print.field.width(), print.field.height());
    for (int row = 1; row < print.field.height(); ++row)
        for (int column = 1; column < print.field.width(); ++column) {
            if (print.field(column, row).quality == 0)
                continue;
            const int fromLeft = continuedPhase(print, column - 1, row, 1, 0);
            const int fromAbove = continuedPhase(print, column, row - 1, 0, 1);
            const int slip = random.chance(slipChance) ? random.below(256) : 0;
            print.phase(column, row) = static_cast<std::uint8_t>(
                fromLeft + static_cast<std::int8_t>(fromAbove - fromLeft) / 2 + slip);
        }
}

/// The whole turns that the phase makes round the four cells to the lower right of one.
int distractorWinding(const PrintFeatures& print, int column, int row) {
    const RidgeCell first = print.field(column, row);
    const auto lead = [&](int x, int y, int right, int down) {
        const int sense =
            std::abs(print.field(x + right, y + down).orientation - first.orientation) > 128 ? -1 : 1;
        return sense * static_cast<std::int8_t>(print.phase(x + right, y + down) -
                                                continuedPhase(print, x, y, right, down));
    };
    const int total = lead(column, row, 1, 0) + lead(column + 1, row, 0, 1) - lead(column, row + 1, 1, 0) -
                      lead(column, row, 0, 1);
    return (total > 128 ? 1 : 0) - (total < -128 ? 1 : 0);
}

bool showsInDistractor(const Placement& placement, Point inImage) {
    return inImage.x >= 0 && inImage.y >= 0 && inImage.x < placement.width - 1 &&
           inImage.y < placement.height - 1 && placement.depth(placement.toSkin(inImage)) > distractorFringe;
}

std::vector<Minutia> distractorMinutiae(const PrintFeatures& print, const Placement& placement,
                                        Random& random) {
    std::vector<Minutia> minutiae;
    for (int row = 1; row + 1 < print.field.height(); ++row)
        for (int column = 1; column + 1 < print.field.width(); ++column) {
            const RidgeCell cell = print.field(column, row);
            const Point corner = ridgeCellCentre(column, row) + Point{ridgeCellSize, ridgeCellSize} * 0.5F;
            if (cell.quality == 0 || !showsInDistractor(placement, corner))
                continue;
            const int winding = distractorWinding(print, column, row);
            if (winding != 0)
                minutiae.push_back({corner + random.offset({3.9F, 3.9F}),
                                    wrapAngle(cell.radians() + (winding < 0 ? pi : 0) + random.bell(0.06F)),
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
    growDistractor(print, random);
    print.minutiae = distractorMinutiae(print, placement, random);
    for (const SingularPoint& point : flow.singularPoints())
        if (const Point at = placement.toImage(point.position); showsInDistractor(placement, at))
            print.singularPoints.push_back(
                {at, placement.directionInImage(point.position, point.direction), point.type});
    return print;
}

} // namespace whorl
