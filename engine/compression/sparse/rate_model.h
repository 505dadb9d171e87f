#pragma once

#include "engine/core/grid.h"

#include <vector>

namespace whorl::sparse {

/// Guesses an image's coded size at each step, from the cosine transforms of some of its blocks.
class RateModel {
public:
    explicit RateModel(const GreyImage& image);

    double bitsAt(int step) const;
    /// From minStep to maxStep.
    int stepFor(double bits) const;

private:
    double blocks_;
    /// How many of the image's coefficients have each size, in eighths of an octave.
    std::vector<double> counts_;
};

} // namespace whorl::sparse
