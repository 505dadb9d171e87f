#pragma once

#include "engine/core/features.h"

namespace whorl {

/// A ridge cell's side in the 250 ppi images that the extractor works on.
inline constexpr int halfCell = ridgeCellSize / 2;

/// The grey levels around a ridge cell.
struct Tone {
    float mean = 0;
    float deviation = 0;
};

struct NormalisedPrint {
    /// At 250 ppi with even contrast: mean 0 and power near 1 everywhere, light positive. The sides are
    /// filled with zeros to a multiple of 16, as the ridge-field network needs.
    Grid<float> detail;
    /// What normalising took out.
    Grid<Tone> tones;
};

/// Takes a 500 ppi image.
NormalisedPrint normalise(const GreyImage& image);

} // namespace whorl
