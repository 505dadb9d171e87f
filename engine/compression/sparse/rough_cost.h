#pragma once

#include "engine/compression/sparse/model.h"

namespace whorl::sparse {

/// A block in one basis: the outputs of the three matrices of Bases.
struct BlockInBasis {
    Block coefficients, means, spreads;
};

/// Roughly, in bits, the error plus rate: as if the coefficients were Gaussian, and ideally coded.
float roughCost(const BlockInBasis& block, int levelOffset, int step, float bitWorth);

} // namespace whorl::sparse
