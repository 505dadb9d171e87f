#pragma once

#include <QRectF>

#include <span>
#include <vector>

namespace whorl {

struct LeaderLine {
    /// Index into the points.
    std::size_t point = 0;
    /// Where its number stands.
    QPointF label;
};

/// Gives each point a place on the edge of `frame`, `spacing` apart if there is room, so that no two lines
/// cross and few run over another point. They come back clockwise from the top left corner.
std::vector<LeaderLine> leaderLines(std::span<const QPointF> points, const QRectF& frame, double spacing);

} // namespace whorl
