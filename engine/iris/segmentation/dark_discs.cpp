#include "engine/iris/segmentation/dark_discs.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

constexpr std::array discRadii{5.5F, 6.9F, 8.7F};
constexpr int discsPerRadius = 3;

struct Edge {
    Point place;
    /// Towards the brighter side.
    Point direction;
    float weight;
};

std::vector<Edge> edgesOf(const BytePlane& plane, float contrast) {
    BytePlane withoutGlints;
    cv::morphologyEx(plane, withoutGlints, cv::MORPH_OPEN, cv::Mat());
    cv::Mat_<std::int16_t> dx, dy;
    cv::spatialGradient(withoutGlints, dx, dy);
    // A faint edge counts nearly as much as a strong one: a dark iris is little brighter than its pupil.
    const float faint = 24 * contrast;
    std::vector<Edge> edges;
    edges.reserve(plane.total());
    for (int y = 0; y < plane.rows; ++y)
        for (int x = 0; x < plane.cols; ++x) {
            const Point gradient{static_cast<float>(dx(y, x)), static_cast<float>(dy(y, x))};
            if (const float strength = length(gradient); strength > faint / 2)
                edges.push_back({{static_cast<float>(x), static_cast<float>(y)},
                                 gradient * (1 / strength),
                                 strength / (strength + 2 * faint)});
        }
    return edges;
}

} // namespace

std::vector<Boundary> darkDiscs(const Pyramid& pyramid, int level, float contrast) {
    const BytePlane& plane = pyramid.level(level);
    const std::vector<Edge> edges = edgesOf(plane, contrast);
    const auto scale = static_cast<float>(1 << level);
    std::vector<Boundary> discs;
    FloatPlane votes(plane.size());
    for (const float radius : discRadii) {
        votes = 0;
        for (const Edge& edge : edges) {
            const Point centre = edge.place - edge.direction * radius;
            const int x = cvRound(centre.x), y = cvRound(centre.y);
            if (x >= 0 && y >= 0 && x < plane.cols && y < plane.rows)
                votes(y, x) += edge.weight;
        }
        cv::GaussianBlur(votes, votes, {5, 5}, 1);
        for (int found = 0; found < discsPerRadius; ++found) {
            cv::Point peak;
            cv::minMaxLoc(votes, nullptr, nullptr, nullptr, &peak);
            discs.push_back(
                {Point{static_cast<float>(peak.x), static_cast<float>(peak.y)} * scale, radius * scale});
            cv::circle(votes, peak, cvRound(radius), 0, cv::FILLED);
        }
    }
    return discs;
}

} // namespace whorl
