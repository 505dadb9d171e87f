#pragma once

#include "engine/extraction/normalise.h"

namespace whorl {

struct FlowCell {
    /// Along the ridges, in [0, π).
    float orientation = 0;
    /// In pixels at 500 ppi.
    float period = 0;
    /// How sure the orientation is, 0 to 1.
    float certainty = 0;
    /// How sure it is that these are friction ridges, 0 to 1; exactly 0 outside the print.
    float presence = 0;

    bool inside() const { return presence > 0; }
    /// The direction in which phase grows.
    Point normal() const { return unitVector(orientation + pi / 2); }
};

using FlowField = Grid<FlowCell>;

/// Ridge flow, spacing and extent, from NormalisedPrint::detail. `thorough` averages eight turned and
/// mirrored views.
FlowField estimateFlow(const Grid<float>& normalised, bool thorough);

} // namespace whorl
