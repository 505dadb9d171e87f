#pragma once

#include "engine/extraction/ridge_field.h"

#include <array>

namespace whorl {

/// At 250 ppi. Rows have zeros at their end, to fill whole vectors.
struct alignas(32) GaborKernel {
    static constexpr int radius = 7;
    static constexpr int rows = 2 * radius + 1;
    static constexpr int stride = 16;

    std::array<float, rows * stride> real;
    std::array<float, rows * stride> imaginary;
};

/// The kernel for a cell, from a table that fills as it is used.
const GaborKernel& gaborKernel(const FlowCell& cell);

} // namespace whorl
