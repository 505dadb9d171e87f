#pragma once

#include "engine/core/grid.h"

#include <optional>

namespace whorl {

struct UsedAtom {
    /// In its dictionary.
    int index = 0;
    /// In grey levels: the atom adds coefficient × shape.
    double coefficient = 0;
    /// Of unit length.
    Grid<float> shape;
};

/// How a sparse file codes one square patch: `base`, plus its atoms. Decoding then filters the whole image.
struct PatchAccount {
    /// The top left pixel. The patch may reach past the image's edge.
    int x = 0;
    int y = 0;
    /// The patch's mean (sparse-classic), or its prediction from the pixels above and to the left (sparse).
    GreyImage base;
    /// Those with a coefficient other than zero, the largest first.
    std::vector<UsedAtom> atoms;
    /// What the patch takes of the file.
    double bits = 0;
    /// Which of the dictionary's bases the atoms come from (sparse).
    std::optional<int> basis;
    /// No square of the image, but leftover edge pixels packed row by row from (x, y) on (sparse-classic).
    bool packedEdge = false;

    void add(UsedAtom atom);
};

} // namespace whorl
