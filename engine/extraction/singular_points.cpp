#include "engine/extraction/singular_points.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>

namespace whorl {
namespace {

/// Twice the orientation as a vector, smoothed, which merges the pairs of points that noise makes.
cv::Mat2f doubledFlow(const FlowField& flow) {
    cv::Mat2f doubled(flow.height(), flow.width());
    std::ranges::transform(flow.cells(), doubled.begin(), [](const FlowCell& cell) {
        const Point vector = cell.inside() ? unitVector(2 * cell.orientation) * cell.certainty : Point{};
        return cv::Vec2f(vector.x, vector.y);
    });
    cv::GaussianBlur(doubled, doubled, {5, 5}, 0.8);
    return doubled;
}

int poincareIndex(const cv::Mat2f& doubled, int x, int y) {
    const std::array corners{doubled(y, x), doubled(y, x + 1), doubled(y + 1, x + 1), doubled(y + 1, x)};
    int crossings = 0; // of the positive x axis, signed
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const cv::Vec2f &from = corners[i], &to = corners[(i + 1) % corners.size()];
        const float cross = from[0] * to[1] - from[1] * to[0];
        if ((from[1] < 0) != (to[1] < 0) && (cross > 0) == (from[1] < 0))
            crossings += cross > 0 ? 1 : -1;
    }
    return crossings;
}

/// How well a ring of cells fits a flow that turns `index` half turns round it: the length is 0 to 1, and
/// the angle tells how that flow lies.
Point ringFit(const cv::Mat2f& doubled, int left, int top, int index) {
    constexpr float inner = 1.5F, outer = 4;
    Point fit;
    int cells = 0;
    for (int y = top - 3; y <= top + 4; ++y)
        for (int x = left - 3; x <= left + 4; ++x) {
            const Point offset{x - left - 0.5F, y - top - 0.5F};
            if (length(offset) < inner || length(offset) > outer)
                continue;
            ++cells;
            if (x >= 0 && y >= 0 && x < doubled.cols && y < doubled.rows)
                fit = fit + turned({doubled(y, x)[0], doubled(y, x)[1]},
                                   unitVector(-index * std::atan2(offset.y, offset.x)));
        }
    return fit * (1.0F / cells);
}

} // namespace

std::vector<SingularPoint> findSingularPoints(const FlowField& flow) {
    const cv::Mat2f doubled = doubledFlow(flow);
    std::vector<SingularPoint> points;
    for (int y = 0; y + 1 < flow.height(); ++y)
        for (int x = 0; x + 1 < flow.width(); ++x) {
            const int index = flow(x, y).inside() ? poincareIndex(doubled, x, y) : 0;
            if (index == 0)
                continue;
            constexpr float leastFit = 0.45F;
            const Point fit = ringFit(doubled, x, y, index);
            const bool inWhorl =
                index > 0 && length(ringFit(doubled, x, y, 2)) > leastFit; // both cores in the ring
            // The flow runs straight out from a core in one direction, and from a delta in three.
            if (length(fit) > leastFit || inWhorl)
                points.push_back({(ridgeCellCentre(x, y) + ridgeCellCentre(x + 1, y + 1)) * 0.5F,
                                  wrapAngle(std::atan2(fit.y, fit.x) / (index > 0 ? 1.0F : 3.0F)),
                                  index > 0 ? SingularType::Core : SingularType::Delta});
        }
    return points;
}

} // namespace whorl
