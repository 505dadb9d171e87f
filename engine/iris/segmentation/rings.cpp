#include "engine/iris/segmentation/rings.h"

namespace whorl {
namespace {

/// From one radius to the next, as a natural logarithm.
constexpr float ringStep = 0.04F;

struct RingSearch {
    Point centre;
    float leastRadius = 0;
    float mostRadius = 0;
    /// How far the centre may move, in steps; and what the square of that costs along each axis.
    int reach = 0;
    Point shiftCost;
    /// The rise in brightness over one step that counts half.
    float faint = 0;
    float (*visibility)(Point) = nullptr;
};

/// A row a direction, a column a radius: how plainly an edge that faces outwards lies there.
FloatPlane outwardEdges(const Pyramid& pyramid, const RingSearch& search, std::span<const Point> directions,
                        float firstRadius, int radii) {
    const int count = static_cast<int>(directions.size());
    FloatPlane grey(count, radii + 2), edges(count, radii);
    for (int column = 0; column < grey.cols; ++column) {
        const float radius = firstRadius * std::exp(ringStep * static_cast<float>(column - 1));
        const Pyramid::Reader read(pyramid, radius * ringStep * 1.2F);
        for (int row = 0; row < count; ++row) {
            const Point place = search.centre + directions[row] * radius;
            grey(row, column) = pyramid.contains(place) ? read(place) : NAN;
        }
    }
    const float stepsToNextDirection = 2 * pi / static_cast<float>(count) / ringStep;
    for (int row = 0; row < count; ++row) {
        const float *before = grey[(row + count - 1) % count], *here = grey[row];
        const float* after = grey[(row + 1) % count];
        for (int column = 0; column < radii; ++column) {
            const float out = (here[column + 2] - here[column]) / 2;
            const float along = (after[column + 1] - before[column + 1]) / stepsToNextDirection;
            const float edge = out / (std::sqrt(out * out + along * along) + search.faint);
            edges(row, column) = std::isnan(edge) ? 0 : std::max(edge, -0.3F);
        }
    }
    return edges;
}

Ring strongestRing(const Pyramid& pyramid, const RingSearch& search) {
    static const std::vector<Point> directions = directionsAround(64);
    const int margin = search.reach + 1;
    const int radii = cvCeil(std::log(search.mostRadius / search.leastRadius) / ringStep) + 1;
    FloatPlane edges = outwardEdges(pyramid, search, directions,
                                    search.leastRadius * std::exp(-ringStep * static_cast<float>(margin)),
                                    radii + 2 * margin);
    float total = 0;
    for (int row = 0; row < edges.rows; ++row) {
        const float weight = search.visibility ? search.visibility(directions[row]) : 1;
        total += weight;
        for (float& edge : std::span(edges[row], edges.cols))
            edge *= weight;
    }

    Ring best{{}, -1};
    std::vector<float> sums(radii);
    for (int down = -search.reach; down <= search.reach; ++down)
        for (int right = -search.reach; right <= search.reach; ++right) {
            if (right * right + down * down > search.reach * margin)
                continue;
            const Point shift{static_cast<float>(right), static_cast<float>(down)};
            std::ranges::fill(sums, 0.0F);
            for (int row = 0; row < edges.rows; ++row) {
                const float* shifted = edges[row] + margin + cvRound(dot(shift, directions[row]));
                for (int column = 0; column < radii; ++column)
                    sums[column] += shifted[column];
            }
            const auto peak = std::ranges::max_element(sums);
            const float support =
                *peak / total - dot({shift.x * shift.x, shift.y * shift.y}, search.shiftCost);
            if (support > best.support) {
                const float radius =
                    search.leastRadius * std::exp(ringStep * static_cast<float>(peak - sums.begin()));
                best = {{search.centre + shift * (ringStep * radius), radius}, support};
            }
        }
    return best;
}

} // namespace

float limbusVisibility(Point direction) {
    return direction.y < -0.45F ? 0.15F : direction.y > 0.8F ? 0.4F : 1;
}

float stepAtLimbus(const EyePlanes& eye, const Boundary& limbus, Point direction) {
    const Pyramid::Reader read(eye.green, limbus.radius / 20);
    const auto at = [&](float share) { return limbus.centre + direction * (share * limbus.radius); };
    if (!eye.green.contains(at(1.08F)))
        return 0;
    const float step = std::max(read(at(1.03F)), read(at(1.08F))) - std::max(read(at(0.9F)), read(at(0.82F)));
    return step / (std::abs(step) + 8 * eye.contrast);
}

Ring pupilRing(const EyePlanes& eye, const Boundary& guess) {
    return strongestRing(eye.red, {.centre = guess.centre,
                                   .leastRadius = 0.8F * guess.radius,
                                   .mostRadius = 1.25F * guess.radius,
                                   .reach = 4,
                                   .shiftCost = {},
                                   .faint = 3 * eye.contrast,
                                   .visibility = nullptr});
}

Ring limbusRing(const EyePlanes& eye, const Boundary& pupil) {
    return strongestRing(eye.green, {.centre = pupil.centre,
                                     .leastRadius = 1.3F * pupil.radius,
                                     .mostRadius = 8.5F * pupil.radius,
                                     .reach = 4,
                                     .shiftCost = {0.003F, 0.005F},
                                     .faint = 5 * eye.contrast,
                                     .visibility = limbusVisibility});
}

} // namespace whorl
