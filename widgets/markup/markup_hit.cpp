#include "widgets/markup/markup_hit.h"

#include "widgets/markup/markup_painting.h"

#include <algorithm>

namespace whorl {
namespace {

float distanceToPath(const std::vector<Point>& path, const MarkFrame& frame, Point place) {
    float least = INFINITY;
    for (std::size_t piece = 1; piece < path.size(); ++piece) {
        const Point from = frame.toWorking(path[piece - 1]), along = frame.toWorking(path[piece]) - from;
        const float share = std::clamp(dot(place - from, along) / (dot(along, along) + 1e-6F), 0.0F, 1.0F);
        least = std::min(least, length(from + along * share - place));
    }
    return least;
}

} // namespace

MarkupHit hitMarkup(const Markup& markup, const MarkFrame& frame, std::span<const Minutia> automatic,
                    Point place, float reach, double zoom) {
    MarkupHit hit;
    float nearest = reach;
    const auto consider = [&](MarkupHit::Part part, const auto& items, const auto& distanceOf) {
        for (int index = 0; index < std::ssize(items); ++index)
            if (const float distance = distanceOf(items[index]); distance < nearest) {
                nearest = distance;
                hit = {part, index};
            }
    };
    const auto fromPosition = [&](const auto& item) {
        return length(frame.toWorking(item.position) - place);
    };
    consider(MarkupHit::Centre, markup.points, fromPosition);
    consider(MarkupHit::Knob, markup.points, [&](const MarkedPoint& point) {
        const Point tail = unitVector(frame.direction(point.direction)) * knobDistance(point, zoom);
        return 1.5F * length(frame.toWorking(point.position) + tail - place);
    });
    consider(MarkupHit::Automatic, automatic,
             [&](const Minutia& minutia) { return length(minutia.position - place); });
    consider(MarkupHit::Note, markup.notes, fromPosition);
    if (hit.part != MarkupHit::Nothing)
        return hit;

    nearest = reach / 2;
    consider(MarkupHit::Count, markup.counts,
             [&](const MarkedCount& count) { return distanceToPath({count.from, count.to}, frame, place); });
    consider(MarkupHit::Ridge, markup.ridges,
             [&](const TracedRidge& ridge) { return distanceToPath(ridge.path, frame, place); });
    if (distanceToPath(markup.region, frame, place) < nearest)
        hit = {MarkupHit::Region};
    return hit;
}

} // namespace whorl
