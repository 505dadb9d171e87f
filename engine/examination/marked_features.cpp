#include "engine/examination/marked_features.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace whorl {
namespace {

/// The examiner's outline, in pixels at 500 ppi.
class WorkingRegion {
public:
    WorkingRegion(const Markup& markup, const MarkFrame& frame) {
        for (const Point corner : markup.region)
            corners_.emplace_back(frame.toWorking(corner).x, frame.toWorking(corner).y);
    }

    bool holds(Point place) const {
        return corners_.size() < 3 || cv::pointPolygonTest(corners_, {place.x, place.y}, false) >= 0;
    }

private:
    std::vector<cv::Point2f> corners_;
};

bool contradicts(const std::vector<Minutia>& minutiae, const RidgeField& field) {
    // Fewer are no search by themselves, and say too little of the field.
    constexpr std::size_t fewest = 6;
    constexpr float tolerance = 30 * pi / 180;
    const auto across = std::ranges::count_if(minutiae, [&](const Minutia& minutia) {
        const RidgeCell cell = ridgeCellAt(field, minutia.position);
        return cell.quality == 0 ||
               std::abs(angleDifference(2 * cell.radians(), 2 * minutia.direction)) > 2 * tolerance;
    });
    return !field.empty() && minutiae.size() >= fewest && 3 * across > std::ssize(minutiae);
}

} // namespace

std::vector<Minutia> markedMinutiae(const Markup& markup, const MarkFrame& frame) {
    constexpr std::array types{MinutiaType::Ending, MinutiaType::Bifurcation, MinutiaType::Unknown};
    constexpr std::array qualities{90, 60, 30};
    std::vector<Minutia> minutiae;
    for (const MarkedPoint& point : markup.points)
        if (point.isMinutia())
            minutiae.push_back({frame.toWorking(point.position), frame.direction(point.direction),
                                types.at(static_cast<std::size_t>(point.kind)),
                                qualities.at(static_cast<std::size_t>(point.confidence))});
    return minutiae;
}

std::vector<Minutia> remainingAutomatic(const PrintFeatures& automatic, const Markup& markup,
                                        const MarkFrame& frame) {
    // Within a ridge's spacing it is the same minutia; a dismissed one may shift a little with the steps.
    constexpr float sameMinutia = 9, sameDismissed = 4;
    const WorkingRegion region(markup, frame);
    const std::vector<Minutia> marked = markedMinutiae(markup, frame);
    std::vector<Minutia> remaining = automatic.minutiae;
    std::erase_if(remaining, [&](const Minutia& minutia) {
        const auto isMarked = [&](const Minutia& own) {
            return length(own.position - minutia.position) < sameMinutia;
        };
        const auto isDismissed = [&](Point place) {
            return length(frame.toWorking(place) - minutia.position) < sameDismissed;
        };
        return !region.holds(minutia.position) || std::ranges::any_of(marked, isMarked) ||
               std::ranges::any_of(markup.dismissed, isDismissed);
    });
    return remaining;
}

PrintFeatures automaticFeatures(const PrintFeatures& automatic, const Markup& markup,
                                const MarkFrame& frame) {
    const WorkingRegion region(markup, frame);
    PrintFeatures features = automatic;
    features.mark = true;
    features.minutiae =
        remainingAutomatic(automatic, {.region = markup.region, .dismissed = markup.dismissed}, frame);
    std::erase_if(features.singularPoints,
                  [&](const SingularPoint& point) { return !region.holds(point.position); });
    for (int y = 0; y < features.field.height(); ++y)
        for (int x = 0; x < features.field.width(); ++x)
            if (!region.holds(ridgeCellCentre(x, y)))
                features.field(x, y) = {};
    return features;
}

PrintFeatures bareFeatures(const PrintFeatures& automatic, const Markup& markup, const MarkFrame& frame) {
    PrintFeatures features;
    features.width = automatic.width;
    features.height = automatic.height;
    features.quality = automatic.quality;
    features.mark = true;
    features.minutiae = markedMinutiae(markup, frame);
    for (const MarkedPoint& point : markup.points)
        if (!point.isMinutia())
            features.singularPoints.push_back(
                {frame.toWorking(point.position), frame.direction(point.direction),
                 point.kind == PointKind::Core ? SingularType::Core : SingularType::Delta});
    return features;
}

PrintFeatures markedFeatures(const PrintFeatures& automatic, const Markup& markup, const MarkFrame& frame,
                             bool withAutomatic) {
    PrintFeatures features = bareFeatures(automatic, markup, frame);
    PrintFeatures ofImage = automaticFeatures(automatic, markup, frame);
    if (contradicts(features.minutiae, ofImage.field))
        return features;
    features.field = std::move(ofImage.field);
    features.phase = std::move(ofImage.phase);
    if (withAutomatic)
        std::ranges::copy(remainingAutomatic(automatic, markup, frame),
                          std::back_inserter(features.minutiae));
    return features;
}

Alignment fitPairs(std::span<const Point> from, std::span<const Point> to) {
    Point fromMean, toMean, turn;
    const float share = 1.0F / static_cast<float>(from.size());
    for (std::size_t pair = 0; pair < from.size(); ++pair) {
        fromMean = fromMean + from[pair] * share;
        toMean = toMean + to[pair] * share;
    }
    for (std::size_t pair = 0; pair < from.size(); ++pair)
        turn = turn + turned(to[pair] - toMean, conjugated(from[pair] - fromMean));
    const float radians = std::atan2(turn.y, turn.x);
    return {radians, toMean - turned(fromMean, unitVector(radians))};
}

} // namespace whorl
