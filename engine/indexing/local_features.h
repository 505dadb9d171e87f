#pragma once

#include "engine/indexing/print_index.h"

namespace whorl {

inline constexpr int ridgeFeatureCount = 104;
inline constexpr int poreFeatureCount = 4;

/// The vectors that hashing works on: a row for each of the print's best minutiae, in that minutia's own
/// frame. They hold ridge orientation, frequency, count, length and curvature, and neighbouring minutiae with
/// their types.
Grid<float> ridgeFeatures(const PrintTemplate& print);

/// For the same minutiae, the share of the nearby pores that lies in each quarter around them, in deviations
/// from an even share. Empty if the print shows no pores.
Grid<float> poreFeatures(const IndexedPrint& print);

} // namespace whorl
