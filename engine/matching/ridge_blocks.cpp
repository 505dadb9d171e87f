#include "engine/matching/ridge_blocks.h"

#include "engine/matching/exact_math.h"

namespace whorl {
namespace {

Point blockCentre(int column, int row) {
    constexpr int side = RidgeBlocks::side;
    return (ridgeCellCentre(column * side, row * side) +
            ridgeCellCentre(column * side + side - 1, row * side + side - 1)) *
           0.5F;
}

RidgeBlocks::Block gatherBlock(const PrintFeatures& query, int column, int row) {
    constexpr int side = RidgeBlocks::side;
    RidgeBlocks::Block block;
    Point doubled;
    float total = 0;
    for (int y = row * side; y < (row + 1) * side; ++y)
        for (int x = column * side; x < (column + 1) * side; ++x) {
            if (!query.field.contains(x, y) || query.field(x, y).quality == 0)
                continue;
            const RidgeCell cell = query.field(x, y);
            const float weight = cellWeight(cell);
            block.cells.push_back({ridgeCellCentre(x, y) - blockCentre(column, row),
                                   normalOf(cell.orientation), weight, roughLog(cell.period + 0.5F),
                                   query.phase.empty() ? std::uint8_t{} : query.phase(x, y)});
            doubled = doubled + vectorOf(cell.orientation) * weight;
            block.period += cell.periodPixels() * weight;
            total += weight;
        }
    if (block.cells.empty())
        return block;
    block.normal = normalOf(toByteAngle(radiansOf(doubled)));
    block.period /= total;
    block.curvature = std::min(1.0F, 2 * std::sqrt(std::max(0.0F, 1 - length(doubled) / total)));
    // Within a block, phase is counted one way.
    for (RidgeBlocks::Cell& cell : block.cells)
        if (dot(cell.normal, block.normal) < 0) {
            cell.normal = cell.normal * -1;
            cell.phase = static_cast<std::uint8_t>(-cell.phase);
        }
    return block;
}

} // namespace

RidgeBlocks::RidgeBlocks(const PrintFeatures& query)
    : index((query.field.width() + side - 1) / side, (query.field.height() + side - 1) / side, -1),
      hasPhase(!query.phase.empty()) {
    for (int row = 0; row < index.height(); ++row)
        for (int column = 0; column < index.width(); ++column)
            if (Block block = gatherBlock(query, column, row); !block.cells.empty()) {
                index(column, row) = static_cast<int>(blocks.size());
                blocks.push_back(std::move(block));
                centres.push_back(blockCentre(column, row));
                for (const auto& [right, down] : {std::pair{-1, 0}, {-1, -1}, {0, -1}, {1, -1}})
                    if (const int earlier = at(column + right, row + down); earlier >= 0) {
                        const float nearness = right == 0 || down == 0 ? 1 : 0.6F;
                        blocks.back().neighbours.push_back({earlier, nearness});
                        blocks[earlier].neighbours.push_back({index(column, row), nearness});
                    }
            }
}

int RidgeBlocks::at(Point place) const {
    const int x = ridgeCellOf(place.x), y = ridgeCellOf(place.y);
    return x < 0 || y < 0 ? -1 : at(x / side, y / side);
}

} // namespace whorl
