#include "engine/iris/texture/key_points.h"

#include "engine/core/grid_mat.h"
#include "engine/iris/segmentation/pyramid.h"

#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>

#include <climits>

namespace whorl {
namespace {

/// The margin leaves room for the descriptors of the outermost points.
constexpr int patchRadius = 150, patchSide = 2 * patchRadius + 60;
constexpr int mostKeyPoints = 400;

/// Gives the point its place in the strip, and says whether the iris shows there.
bool locateInStrip(IrisKeyPoint& point, const Iris& iris) {
    const Point offset = point.place - iris.outline.pupil.centre;
    const float distance = length(offset) + 1e-3F;
    const Point direction = offset * (1 / distance);
    const float inner = iris.outline.pupil.radiusTowards(direction);
    const float outer = dot(iris.outline.limbus.towards(direction) - iris.outline.pupil.centre, direction);
    const float depth = (distance - inner) / (outer - inner);
    if (std::isnan(depth) || depth <= 0.03F || depth >= 0.93F)
        return false;
    point.turn = static_cast<std::uint8_t>(cvRound(cv::fastAtan2(offset.y, offset.x) * (256.0F / 360)));
    point.depth = static_cast<std::uint8_t>(depth * 256);
    return iris.mask(point.turn * iris.mask.width() / 256, point.depth * iris.mask.height() / 256) != 0;
}

Point placeOfPatch(const Iris& iris, Point place) {
    const Boundary& limbus = iris.outline.limbus;
    return limbus.centre + (place - Point{patchSide, patchSide} * 0.5F) * (limbus.radius / patchRadius);
}

GreyImage irisPatch(const EyeImage& image, const Iris& iris) {
    const EyePlanes eye(image);
    const Pyramid::Reader read(eye.red, iris.outline.limbus.radius / patchRadius);
    FloatPlane grey(patchSide, patchSide, 0.0F), shown(grey.size(), 0.0F);
    for (int y = 0; y < patchSide; ++y)
        for (int x = 0; x < patchSide; ++x)
            if (IrisKeyPoint point{placeOfPatch(iris, {static_cast<float>(x), static_cast<float>(y)})};
                locateInStrip(point, iris)) {
                grey(y, x) = read(point.place);
                shown(y, x) = 1;
            }
    FloatPlane sum, weight;
    cv::blur(grey, sum, {31, 31});
    cv::blur(shown, weight, {31, 31});
    const FloatPlane relief = FloatPlane(grey - sum / FloatPlane(weight + 1e-6F)).mul(shown);
    const double deviation = cv::norm(relief) / std::sqrt(cv::sum(shown)[0] + 1);
    return toGrid<std::uint8_t>(relief * (36 / (deviation + 0.1)) + 128);
}

int squaredDistance(const IrisKeyPoint& a, const IrisKeyPoint& b) {
    int sum = 0;
    for (std::size_t index = 0; index < a.descriptor.size(); ++index) {
        const int difference = a.descriptor[index] - b.descriptor[index];
        sum += difference * difference;
    }
    return sum;
}

struct PointMatch {
    const IrisKeyPoint* query = nullptr;
    const IrisKeyPoint* known = nullptr;
    int distance = INT_MAX;

    int turn() const { return static_cast<std::int8_t>(known->turn - query->turn); }
};

/// No known point is in more than one.
std::vector<PointMatch> plainMatches(std::span<const IrisKeyPoint> query,
                                     std::span<const IrisKeyPoint> known) {
    constexpr int depthTolerance = 20;
    std::vector<PointMatch> matches(known.size());
    for (const IrisKeyPoint& point : query) {
        PointMatch best{&point};
        int second = INT_MAX;
        for (const IrisKeyPoint& other : known)
            if (std::abs(other.depth - point.depth) <= depthTolerance) {
                const int distance = squaredDistance(point, other);
                second = std::min(second, std::max(distance, best.distance));
                if (distance < best.distance)
                    best = {&point, &other, distance};
            }
        if (best.known && best.distance < second / 4 * 3 &&
            best.distance < matches[best.known - known.data()].distance)
            matches[best.known - known.data()] = best;
    }
    std::erase_if(matches, [](const PointMatch& match) { return !match.known; });
    return matches;
}

} // namespace

std::vector<IrisKeyPoint> siftPoints(const GreyImage& image, int most) {
    std::vector<cv::KeyPoint> found;
    cv::Mat descriptors;
    cv::SIFT::create(most, 3, 0.04, 10, 1.6, CV_8U)
        ->detectAndCompute(asMat(image), cv::noArray(), found, descriptors);
    std::vector<IrisKeyPoint> points(found.size());
    for (int index = 0; index < std::ssize(found); ++index) {
        points[index].place = {found[index].pt.x, found[index].pt.y};
        std::copy_n(descriptors.ptr(index), descriptors.cols, points[index].descriptor.begin());
    }
    return points;
}

std::vector<IrisKeyPoint> findKeyPoints(const EyeImage& image, const Iris& iris, KeyPointDetector detect) {
    std::vector<IrisKeyPoint> points;
    for (IrisKeyPoint& point : detect(irisPatch(image, iris), mostKeyPoints)) {
        point.place = placeOfPatch(iris, point.place);
        // SIFT gives a point twice if it has two directions, and it must not count twice.
        const auto isHere = [&](const IrisKeyPoint& other) { return other.place == point.place; };
        if (locateInStrip(point, iris) && std::ranges::none_of(points, isHere))
            points.push_back(point);
    }
    return points;
}

IrisComparison pairKeyPoints(std::span<const IrisKeyPoint> query, std::span<const IrisKeyPoint> known) {
    constexpr int mostTurn = 32, turnTolerance = 3;
    const std::vector<PointMatch> matches = plainMatches(query, known);
    IrisComparison best;
    for (int turn = -mostTurn; turn <= mostTurn; ++turn) {
        const auto agrees = [turn](const PointMatch& match) {
            return std::abs(match.turn() - turn) <= turnTolerance;
        };
        if (std::ranges::count_if(matches, agrees) <= std::ssize(best.keyPoints))
            continue;
        best.keyPoints.clear();
        int turns = 0;
        for (const PointMatch& match : matches)
            if (agrees(match)) {
                best.keyPoints.push_back({match.query->place, match.known->place});
                turns += match.turn();
            }
        best.radians = pi / 128 * static_cast<float>(turns) / static_cast<float>(best.keyPoints.size());
    }
    return best;
}

} // namespace whorl
