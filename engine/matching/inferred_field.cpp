#include "engine/matching/inferred_field.h"

#include "engine/matching/exact_math.h"

namespace whorl {

RidgeField inferRidgeField(const std::vector<Minutia>& minutiae) {
    constexpr int reach = 10; // cells
    constexpr float edge = 38;
    constexpr int largestSide = 1024;
    int columns = 0, rows = 0;
    for (const Minutia& minutia : minutiae) {
        columns = std::clamp(ridgeCellOf(minutia.position.x + edge) + 1, columns, largestSide);
        rows = std::clamp(ridgeCellOf(minutia.position.y + edge) + 1, rows, largestSide);
    }

    struct Votes {
        Point doubled;
        float total = 0;
        float nearest = edge * edge;
    };
    Grid<Votes> votes(columns, rows);
    for (const Minutia& minutia : minutiae) {
        const Point doubled = vectorOf(static_cast<ByteAngle>(2 * toByteAngle(minutia.direction)));
        const int column = ridgeCellOf(minutia.position.x), row = ridgeCellOf(minutia.position.y);
        for (int y = std::max(0, row - reach); y < std::min(rows, row + reach + 1); ++y)
            for (int x = std::max(0, column - reach); x < std::min(columns, column + reach + 1); ++x) {
                const Point apart = ridgeCellCentre(x, y) - minutia.position;
                const float weight = 1 / square(dot(apart, apart) + 200);
                Votes& cell = votes(x, y);
                cell = {cell.doubled + doubled * weight, cell.total + weight,
                        std::min(cell.nearest, dot(apart, apart))};
            }
    }

    RidgeField field(columns, rows);
    std::ranges::transform(votes.cells(), field.cells().begin(), [](const Votes& cell) {
        if (cell.nearest >= edge * edge)
            return RidgeCell{};
        const float trust = length(cell.doubled) / cell.total * (1 - cell.nearest / (edge * edge));
        return RidgeCell{toByteAngle(radiansOf(cell.doubled)), 0, static_cast<std::uint8_t>(1 + 160 * trust)};
    });
    return field;
}

} // namespace whorl
