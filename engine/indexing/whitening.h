#pragma once

#include "engine/core/bytes.h"
#include "engine/core/grid.h"

#include <optional>

namespace whorl {

/// Subtracts a mean from a vector, and multiplies it by a matrix.
struct Projection {
    std::vector<float> mean;
    /// A row for each input.
    Grid<float> matrix;

    /// Only the first outputs, if their number is given.
    std::vector<float> operator()(std::span<const float> input, std::optional<int> outputs = {}) const;
    /// This, and then a further matrix.
    Projection then(const Grid<float>& next) const;

    void pack(Bytes& bytes) const;
    /// Takes one with this many inputs off the front. Throws Error if it is damaged.
    static Projection unpack(ByteView& bytes, int inputs);
};

/// Onto the first principal components of the `samples`' rows, each scaled to a variance of about 1. Weak
/// components are mostly noise, so `damping` times the fourth one's variance is added to each first.
/// Without `whiten`, all are scaled alike.
Projection principalProjection(const Grid<float>& samples, int components, float damping, bool whiten = true);

} // namespace whorl
