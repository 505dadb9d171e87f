#pragma once

#include "engine/core/features.h"

namespace whorl {

/// What a cell counts for in the dense comparison, 0 to 1.
inline float cellWeight(RidgeCell cell) {
    return cell.quality * (1 / 255.0F);
}

/// The query's ridge cells in square blocks, the unit of the dense comparison.
struct RidgeBlocks {
    static constexpr int side = 3;

    struct Cell {
        /// From the block's centre.
        Point offset;
        Point normal;
        float weight = 0;
        float logPeriod = 0;
        std::uint8_t phase = 0;
    };
    struct Neighbour {
        int block = 0;
        /// 1 along a side, less across a corner.
        float nearness = 0;
    };
    struct Block {
        Point normal;
        float period = 0;
        /// 0 where the ridges run straight, to 1 at a core or delta.
        float curvature = 0;
        std::vector<Cell> cells;
        std::vector<Neighbour> neighbours;
    };

    explicit RidgeBlocks(const PrintFeatures& query);
    /// The block at a place in the query, or -1.
    int at(Point place) const;
    int at(int column, int row) const { return index.contains(column, row) ? index(column, row) : -1; }

    std::vector<Block> blocks;
    std::vector<Point> centres;
    Grid<int> index;
    bool hasPhase = false;
};

} // namespace whorl
