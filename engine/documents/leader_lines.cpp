#include "engine/documents/leader_lines.h"

#include <QLineF>

#include <algorithm>
#include <numeric>

namespace whorl {
namespace {

std::vector<QPointF> placesAround(const QRectF& frame, int perSide) {
    const std::array corners{frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()};
    std::vector<QPointF> places;
    for (std::size_t side = 0; side < corners.size(); ++side)
        for (int step = 0; step < perSide; ++step)
            places.push_back(QLineF(corners[side], corners[(side + 1) % 4]).pointAt(1.0 * step / perSide));
    return places;
}

/// Its length, and more for each other point that it would touch.
double costOfLine(std::span<const QPointF> points, std::size_t point, QPointF label, double spacing) {
    const QPointF along = label - points[point];
    const double length = std::hypot(along.x(), along.y());
    double cost = length;
    for (std::size_t other = 0; other < points.size(); ++other) {
        const QPointF offset = points[other] - points[point];
        const double aside = std::abs(offset.x() * along.y() - offset.y() * along.x()) / length;
        if (other != point && QPointF::dotProduct(offset, along) > 0 && aside < spacing / 3)
            cost += 5 * spacing;
    }
    return cost;
}

/// Swaps the holders of two places for as long as `better` says so of any two.
template <class Better>
void swapWhile(std::vector<std::size_t>& holders, const Better& better) {
    for (bool swapped = true; swapped;) {
        swapped = false;
        for (std::size_t one = 0; one < holders.size(); ++one)
            for (std::size_t other = 0; other < one; ++other)
                if (better(one, other)) {
                    std::swap(holders[one], holders[other]);
                    swapped = true;
                }
    }
}

} // namespace

std::vector<LeaderLine> leaderLines(std::span<const QPointF> points, const QRectF& frame, double spacing) {
    const int perSide = std::max(static_cast<int>(std::min(frame.width(), frame.height()) / spacing),
                                 static_cast<int>(points.size()) / 4 + 1);
    const std::vector<QPointF> places = placesAround(frame, perSide);
    // The point that each place holds; a number past the last point stands for none.
    std::vector<std::size_t> holders(places.size());
    std::iota(holders.begin(), holders.end(), 0);
    std::vector costs(places.size(), std::vector<double>(places.size()));
    for (std::size_t point = 0; point < points.size(); ++point)
        for (std::size_t place = 0; place < places.size(); ++place)
            costs[point][place] = costOfLine(points, point, places[place], spacing);

    constexpr double leastGain = 1e-6;
    swapWhile(holders, [&](std::size_t one, std::size_t other) {
        return costs[holders[one]][other] + costs[holders[other]][one] + leastGain <
               costs[holders[one]][one] + costs[holders[other]][other];
    });
    // Undoing a crossing shortens the two lines, so this ends.
    swapWhile(holders, [&](std::size_t one, std::size_t other) {
        if (std::max(holders[one], holders[other]) >= points.size())
            return false;
        const QLineF first(points[holders[one]], places[one]), second(points[holders[other]], places[other]);
        return first.intersects(second, nullptr) == QLineF::BoundedIntersection &&
               QLineF(first.p1(), second.p2()).length() + QLineF(second.p1(), first.p2()).length() +
                       leastGain <
                   first.length() + second.length();
    });

    std::vector<LeaderLine> lines;
    for (std::size_t place = 0; place < places.size(); ++place)
        if (holders[place] < points.size())
            lines.push_back({holders[place], places[place]});
    return lines;
}

} // namespace whorl
