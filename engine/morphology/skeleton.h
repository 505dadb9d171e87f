#pragma once

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

namespace whorl {

/// A run of skeleton pixels between two junctions or ends. A closed ring starts and stops at one pixel.
struct Branch {
    static constexpr int noJunction = -1;

    std::vector<Point> pixels;
    /// Junctions count from 0.
    int firstJunction = noJunction;
    int lastJunction = noJunction;
};

struct Skeleton {
    std::vector<Branch> branches;
    int junctionCount = 0;
};

/// The centre lines of an enhanced image's ridges, without the spurs that thinning leaves.
Skeleton traceSkeleton(const GreyImage& enhanced);

} // namespace whorl
