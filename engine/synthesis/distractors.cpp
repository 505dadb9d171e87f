#include "engine/synthesis/distractors.h"

#include "engine/synthesis/flow.h"
#include "engine/synthesis/placement.h"

#include <algorithm>

// The constants here bring a distractor's counts, spacing and qualities near those of real rolled prints.
namespace whorl {
namespace {

/// The ridges at the middle of two by two cells, which is as finely as the flow is worked out.
struct FlowNode {
    Point along;
    float period = 0;
    /// 0 outside the print, to 1.
    float clarity = 0;
};
constexpr int flowNodeStep = 2 * ridgeCellSize;

Point flowNodeCentre(int column, int row) {
    return (ridgeCellCentre(2 * column, 2 * row) + ridgeCellCentre(2 * column + 1, 2 * row + 1)) * 0.5F;
}

Point facing(Point along, Point other) {
    return dot(along, other) < 0 ? along * -1 : along;
}

Grid<FlowNode> flowNodes(const RidgeFlow& flow, const Placement& placement, Random& random) {
    const float coarseness = 1.1F + random.bell(0.05F);
    const Point smudge = placement.skinPoint + random.offset(placement.reach);
    const float smudgeRadius = random.uniform(20, 110);
    Grid<FlowNode> nodes(placement.width / flowNodeStep, placement.height / flowNodeStep);
    for (int row = 0; row < nodes.height(); ++row)
        for (int column = 0; column < nodes.width(); ++column) {
            const Point onSkin = placement.toSkin(flowNodeCentre(column, row));
            const float depth = placement.depth(onSkin) - 20;
            if (depth <= 0)
                continue;
            const Point along = unitVector(flow.orientation(onSkin));
            // Rolling widens the ridges at the sides.
            const float side = (onSkin.x - placement.skinPoint.x) / placement.reach.x;
            nodes(column,
                  row) = {turned(along, conjugated(placement.turn)),
                          flow.period(onSkin) * (coarseness + 0.1F * side * side),
                          std::min({depth / 24, 0.15F + length(onSkin - smudge) / smudgeRadius, 1.0F})};
        }
    return nodes;
}

RidgeField distractorField(const Grid<FlowNode>& nodes) {
    RidgeField field(2 * nodes.width(), 2 * nodes.height());
    for (int y = 0; y < field.height(); ++y)
        for (int x = 0; x < field.width(); ++x) {
            const FlowNode& own = nodes(x / 2, y / 2);
            if (own.clarity == 0)
                continue;
            Point along = own.along * 2;
            for (const auto& [column, row] :
                 {std::pair{x / 2 + x % 2 * 2 - 1, y / 2}, {x / 2, y / 2 + y % 2 * 2 - 1}})
                if (nodes.contains(column, row))
                    along = along + facing(nodes(column, row).along, own.along);
            // The whole turn added keeps the angle positive, and falls away in eight bits.
            const float orientation = std::atan2(along.y, along.x) * (256 / pi) + 512.5F;
            field(x, y) = {static_cast<std::uint8_t>(static_cast<int>(orientation)),
                           static_cast<std::uint8_t>(own.period * 8),
                           static_cast<std::uint8_t>(1 + 250 * own.clarity)};
        }
    return field;
}

/// How many ridges are gained within a node's square, going along its ridges. Each needs a minutia.
float ridgesGained(const Grid<FlowNode>& nodes, int column, int row) {
    const FlowNode& own = nodes(column, row);
    const auto flux = [&](int right, int down) {
        const FlowNode& next =
            nodes(column + right, row + down).clarity > 0 ? nodes(column + right, row + down) : own;
        return facing(next.along, own.along) * (1 / next.period);
    };
    return (flux(1, 0).x - flux(-1, 0).x + flux(0, 1).y - flux(0, -1).y) * (flowNodeStep / 2.0F);
}

/// Minutiae come where ridges fan out, and some more anywhere; they keep a little apart.
std::vector<Minutia> distractorMinutiae(const Grid<FlowNode>& nodes, Random& random) {
    const float anywhere = random.uniform(0.04F, 0.085F);
    std::vector<Minutia> minutiae;
    for (int row = 1; row + 1 < nodes.height(); ++row)
        for (int column = 1; column + 1 < nodes.width(); ++column) {
            const FlowNode& node = nodes(column, row);
            if (node.clarity < 0.15F)
                continue;
            const float gained = ridgesGained(nodes, column, row);
            const float likelihood = anywhere + 1.3F * std::abs(gained);
            if (!random.chance(likelihood))
                continue;
            const bool forwards = random.chance(anywhere / 4 / likelihood) ? gained < 0 : gained >= 0;
            const Point place = flowNodeCentre(column, row) + random.offset({7.9F, 7.9F});
            const float apart = random.uniform(6, 24);
            if (std::ranges::any_of(minutiae, [&](const Minutia& other) {
                    return dot(other.position - place, other.position - place) < apart * apart;
                }))
                continue;
            const float doubt = random.uniform(0, 1);
            minutiae.push_back({place,
                                wrapAngle(std::atan2(node.along.y, node.along.x) + (forwards ? 0 : pi)),
                                random.chance(0.55F) ? MinutiaType::Ending : MinutiaType::Bifurcation,
                                static_cast<int>(node.clarity * (99 - 85 * doubt * doubt))});
        }
    std::ranges::stable_sort(minutiae, std::greater{}, &Minutia::quality);
    return minutiae;
}

} // namespace

PrintFeatures distractorFeatures(std::uint64_t seed, ImpressionKind kind, int sibling) {
    constexpr std::uint64_t distractorStream = 1000;
    Random random(seed, distractorStream);
    const RidgeFlow flow(random, PatternClass::Unknown);
    Placement placement = placeImpression(random, kind, random.uniform(0.86F, 1));
    // With no second impression to differ from, stretch would only cost time.
    placement.ripples.clear();
    const Grid<FlowNode> nodes = flowNodes(flow, placement, random);

    PrintFeatures print;
    print.width = placement.width;
    print.height = placement.height;
    print.pattern = flow.pattern();
    print.quality = 60 + random.below(30);
    print.field = distractorField(nodes);
    Random own(seed, distractorStream + 1 + sibling);
    print.minutiae = distractorMinutiae(nodes, own);
    for (const SingularPoint& point : flow.singularPoints())
        if (const Point at = placement.toImage(point.position); ridgeCellAt(print.field, at).quality > 0)
            print.singularPoints.push_back(
                {at, placement.directionInImage(point.position, point.direction), point.type});
    return print;
}

} // namespace whorl
