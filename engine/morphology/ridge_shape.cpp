#include "engine/morphology/ridge_shape.h"

#include <algorithm>

namespace whorl {
namespace {

/// Averages the pixel staircase away. The two ends stay where they are.
std::vector<Point> smoothedPath(const std::vector<Point>& pixels) {
    constexpr int pixelsPerVertex = 4;
    const int last = static_cast<int>(pixels.size()) - 1;
    const int pieces = std::max(last / pixelsPerVertex, 1);
    std::vector<Point> path;
    for (int vertex = 0; vertex <= pieces; ++vertex) {
        const int middle = static_cast<int>(std::int64_t{vertex} * last / pieces);
        const int reach = std::min({pixelsPerVertex, middle, last - middle});
        Point sum;
        for (int i = middle - reach; i <= middle + reach; ++i)
            sum = sum + pixels[i];
        path.push_back(sum * (1.0F / (2 * reach + 1)));
    }
    return path;
}

/// Taken between chords some three ridge periods long: over less, a ridge's beads would count as bends.
float meanCurvature(const std::vector<Point>& path) {
    const std::size_t span = std::min<std::size_t>(6, (path.size() - 1) / 2);
    if (span == 0)
        return 0;
    float sum = 0;
    for (std::size_t i = span; i + span < path.size(); ++i) {
        const Point before = path[i] - path[i - span];
        const Point after = path[i + span] - path[i];
        const Point turn = turned(after, conjugated(before));
        sum += 2 * std::abs(std::atan2(turn.y, turn.x)) / std::max(length(before) + length(after), 1.0F);
    }
    return sum / static_cast<float>(path.size() - 2 * span);
}

} // namespace

Ridge measureRidge(const Branch& branch) {
    Ridge ridge{smoothedPath(branch.pixels)};
    for (std::size_t i = 1; i < ridge.path.size(); ++i)
        ridge.length += length(ridge.path[i] - ridge.path[i - 1]);
    ridge.curvature = meanCurvature(ridge.path);
    return ridge;
}

} // namespace whorl
