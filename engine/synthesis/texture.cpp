#include "engine/synthesis/texture.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <span>

namespace whorl {

Plane noisePlane(Random& random, cv::Size size, float grain) {
    Plane knots(cvCeil(size.height / grain) + 1, cvCeil(size.width / grain) + 1);
    for (float& knot : std::span(knots[0], knots.total()))
        knot = random.bell(1.15F);
    Plane plane;
    cv::resize(knots, plane, size, 0, 0, cv::INTER_CUBIC);
    return plane;
}

void drawStroke(Plane& plane, Point from, Point to, float radius, float height) {
    const float reach = radius * std::numbers::sqrt2_v<float>;
    const int left = std::max(cvCeil(std::min(from.x, to.x) - reach), 0);
    const int right = std::min(cvFloor(std::max(from.x, to.x) + reach), plane.cols - 1);
    const int top = std::max(cvCeil(std::min(from.y, to.y) - reach), 0);
    const int bottom = std::min(cvFloor(std::max(from.y, to.y) + reach), plane.rows - 1);
    const Point span = to - from;
    const Point perLength = span * (1 / (dot(span, span) + 1e-6F));
    for (int y = top; y <= bottom; ++y)
        for (int x = left; x <= right; ++x) {
            const Point offset = Point{static_cast<float>(x), static_cast<float>(y)} - from;
            const Point aside = offset - span * std::clamp(dot(offset, perLength), 0.0F, 1.0F);
            plane(y, x) = std::max(plane(y, x), height * (1 - dot(aside, aside) / (reach * reach)));
        }
}

void drawCrease(Plane& plane, Random& random, Point from, Point to, float radius, float height) {
    constexpr int pieces = 16;
    const Point step = (to - from) * (1.0F / pieces);
    const float bow = random.bell(2.5F) / length(to - from);
    for (int piece = 0; piece < pieces; ++piece) {
        const float swerve = bow * (piece - pieces / 2.0F) + random.bell(0.045F);
        const Point next = from + turned(step, unitVector(swerve));
        const float fullness = 0.35F + 0.65F * std::sin(pi * (piece + 0.5F) / pieces);
        drawStroke(plane, from, next, radius * fullness * random.uniform(0.75F, 1.25F), height);
        from = next;
    }
}

} // namespace whorl
