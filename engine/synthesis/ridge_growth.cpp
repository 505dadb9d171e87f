#include "engine/synthesis/ridge_growth.h"

#include <algorithm>

namespace whorl {
namespace {

constexpr int nodeSpacing = 4;
constexpr int nodesPerSide = skinSide / nodeSpacing;
constexpr std::array<std::array<int, 2>, 4> linkSteps{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

Point nodePosition(int column, int row) {
    return {static_cast<float>(column * nodeSpacing), static_cast<float>(row * nodeSpacing)};
}

Point normalised(Point vector) {
    return vector * (1 / (length(vector) + 1e-12F));
}

float phaseBetween(Point from, Point to) {
    const Point change = turned(to, conjugated(from));
    return std::atan2(change.y, change.x);
}

/// A wave that advances `step` radians a pixel, fading out towards the next node on either side.
std::array<Point, 2 * nodeSpacing> tapered(float step) {
    std::array<Point, 2 * nodeSpacing> samples{};
    const Point advance = unitVector(step);
    Point wave{1, 0};
    for (int i = 0; i < nodeSpacing; ++i) {
        samples[nodeSpacing + i] = wave * (1 - static_cast<float>(i) / nodeSpacing);
        samples[nodeSpacing - i] = conjugated(samples[nodeSpacing + i]);
        wave = turned(wave, advance);
    }
    return samples;
}

} // namespace

Point GrownRidges::Link::toNeighbour(Point wave) const {
    const Point carried = turned(wave, conjugated(turn));
    return {carried.x, sense * carried.y};
}

GrownRidges::GrownRidges(const RidgeFlow& flow, Random& random)
    : waveVectors_(nodesPerSide, nodesPerSide),
      waves_(nodesPerSide, nodesPerSide),
      links_(nodesPerSide, nodesPerSide),
      relief_(skinSide, skinSide) {
    link(flow);
    for (int row = 1; row < nodesPerSide - 1; ++row)
        for (int column = 1; column < nodesPerSide - 1; ++column)
            waves_(column, row) = unitVector(random.angle());
    // The longer the waves settle, the fewer minutiae are left.
    for (int sweeps = 7 + random.below(4); sweeps > 0; --sweeps)
        settle();
    render();
}

void GrownRidges::link(const RidgeFlow& flow) {
    for (int row = 0; row < nodesPerSide; ++row)
        for (int column = 0; column < nodesPerSide; ++column) {
            const Point at = nodePosition(column, row);
            waveVectors_(column, row) =
                unitVector(flow.orientation(at) + pi / 2) * (2 * pi / flow.period(at));
        }
    for (int row = 0; row < nodesPerSide; ++row)
        for (int column = 0; column < nodesPerSide; ++column)
            for (std::size_t i = 0; i < linkSteps.size(); ++i) {
                const auto [right, down] = linkSteps[i];
                if (!waves_.contains(column + right, row + down))
                    continue;
                const Point own = waveVectors_(column, row);
                const Point other = waveVectors_(column + right, row + down);
                const float sense = dot(own, other) < 0 ? -1 : 1;
                const Point mean = (own + other * sense) * 0.5F;
                const Point step = nodePosition(right, down);
                const float phase = dot(mean, step);
                // Ridges keep their course more firmly than their spacing. A node's weights add up to 1.
                const float across = phase * phase / (dot(mean, mean) * dot(step, step));
                links_(column, row)[i] = {unitVector(-phase) * ((1.7F - 1.4F * across) / 8), sense};
            }
}

void GrownRidges::settle() {
    // Weak waves grow and strong ones level off at 1, so a dislocation has a soft centre that can glide.
    constexpr float gain = 2;
    for (int row = 1; row < nodesPerSide - 1; ++row)
        for (int column = 1; column < nodesPerSide - 1; ++column) {
            Point sum;
            for (std::size_t i = 0; i < linkSteps.size(); ++i) {
                const auto [right, down] = linkSteps[i];
                sum = sum + links_(column, row)[i].fromNeighbour(waves_(column + right, row + down)) +
                      links_(column - right, row - down)[i].toNeighbour(waves_(column - right, row - down));
            }
            waves_(column, row) = sum * (gain / std::sqrt(1 + (gain * gain - 1) * dot(sum, sum)));
        }
}

void GrownRidges::render() {
    for (int row = 1; row < nodesPerSide - 1; ++row)
        for (int column = 1; column < nodesPerSide - 1; ++column) {
            const Point wave = normalised(waves_(column, row));
            const auto alongX = tapered(waveVectors_(column, row).x);
            const auto alongY = tapered(waveVectors_(column, row).y);
            for (int y = 1; y < 2 * nodeSpacing; ++y) {
                const Point inRow = turned(wave, alongY[y]);
                float* heights = &relief_((column - 1) * nodeSpacing, (row - 1) * nodeSpacing + y);
                for (int x = 0; x < 2 * nodeSpacing; ++x)
                    heights[x] += turned(inRow, alongX[x]).x;
            }
        }
}

/// The whole turns that the phase makes round the square to the lower right of a node.
int GrownRidges::winding(int column, int row) const {
    const Link& top = links_(column, row)[0];
    const Link& left = links_(column, row)[1];
    const Link& right = links_(column + 1, row)[1];
    const Link& bottom = links_(column, row + 1)[0];
    const bool holdsSingularPoint = top.sense * left.sense * right.sense * bottom.sense < 0;
    const bool calm = dot(waves_(column, row), waves_(column, row)) > 0.9F;
    if (holdsSingularPoint || calm)
        return 0;
    const auto change = [&](const Link& edge, int x, int y, int toX, int toY) {
        return phaseBetween(waves_(column + x, row + y), edge.fromNeighbour(waves_(column + toX, row + toY)));
    };
    const float total = change(top, 0, 0, 1, 0) + top.sense * change(right, 1, 0, 1, 1) -
                        left.sense * change(bottom, 0, 1, 1, 1) - change(left, 0, 0, 0, 1);
    return static_cast<int>(std::lround(total / (2 * pi)));
}

Minutia GrownRidges::minutiaIn(int column, int row, int winding) const {
    Point sum;
    float weights = 0;
    for (const int y : {row, row + 1})
        for (const int x : {column, column + 1}) {
            const float weight = 1 / (dot(waves_(x, y), waves_(x, y)) + 1e-6F);
            sum = sum + nodePosition(x, y) * weight;
            weights += weight;
        }
    const Point position = sum * (1 / weights);
    const Point ahead = turned(normalised(waveVectors_(column, row)), {0, static_cast<float>(-winding)});
    const auto heightAt = [&](Point at) { return relief_(std::lround(at.x), std::lround(at.y)); };
    const bool ridgeAhead = heightAt(position + ahead * 5) > heightAt(position - ahead * 5);
    return {position, wrapAngle(std::atan2(ahead.y, ahead.x)),
            ridgeAhead ? MinutiaType::Ending : MinutiaType::Bifurcation, 100};
}

std::vector<Minutia> GrownRidges::minutiae() const {
    std::vector<Minutia> found;
    for (int row = 2; row < nodesPerSide - 3; ++row)
        for (int column = 2; column < nodesPerSide - 3; ++column)
            if (const int turns = winding(column, row); turns != 0)
                found.push_back(minutiaIn(column, row, turns));
    // Two that all but touch cancel out, and leave only a kink in the ridge.
    std::vector<Minutia> distinct;
    std::ranges::copy_if(found, std::back_inserter(distinct), [&](const Minutia& minutia) {
        return std::ranges::none_of(found, [&](const Minutia& other) {
            return length(other.position - minutia.position) < 5 &&
                   std::cos(other.direction - minutia.direction) < 0;
        });
    });
    return distinct;
}

GrownRidges::Crest GrownRidges::nearestCrest(Point at) const {
    const int column = std::clamp(static_cast<int>(std::lround(at.x / nodeSpacing)), 0, nodesPerSide - 1);
    const int row = std::clamp(static_cast<int>(std::lround(at.y / nodeSpacing)), 0, nodesPerSide - 1);
    const Point vector = waveVectors_(column, row);
    const float phase =
        phaseBetween({1, 0}, waves_(column, row)) + dot(vector, at - nodePosition(column, row));
    return {at - vector * (angleDifference(phase, 0) / dot(vector, vector)), normalised(vector)};
}

} // namespace whorl
