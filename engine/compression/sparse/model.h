#pragma once

#include "engine/compression/dense.h"
#include "engine/compression/range_coder.h"
#include "engine/core/grid.h"

#include <array>

// The trained parts of `sparse`. Their shapes belong to the file format: see docs/compression.md.
namespace whorl::sparse {

constexpr int blockSide = 8;
constexpr int blockPixels = blockSide * blockSide;
constexpr int basisCount = 64;

/// Fraction bits: of grey levels and coefficients, of the networks' values, of atoms, and of the quantiser's
/// step.
constexpr int greyBits = 4;
constexpr int unitBits = 9;
constexpr int atomBits = 12;
constexpr int stepBits = 6;
constexpr int unit = 1 << unitBits;

constexpr int minStep = 1 << (stepBits - 2);
constexpr int maxStep = UINT16_MAX;

using Block = std::array<std::int16_t, blockPixels>;

/// Gives a block's prediction, and the odds of each basis, from the decoded pixels around it.
struct ContextNetwork {
    /// Of the context, above and to the left. Above, it also reaches one block to the right.
    static constexpr int depth = 10;
    static constexpr int pixels = depth * (depth + 2 * blockSide) + blockSide * depth;
    static constexpr int inputs = pixels + 28;
    static constexpr int wide = 192;
    static constexpr int narrow = 128;
    /// How many values go on to each basis, for the means and the spreads of its coefficients.
    static constexpr int meanTerms = 32;
    static constexpr int spreadTerms = 16;
    static constexpr int outputs = blockPixels + basisCount + meanTerms + spreadTerms;

    Dense energies, mixing, summary, linear, gates, heads;
};

/// The dictionary: outputs are [basis][atom], and each basis is orthonormal.
struct Bases {
    Dense analysis, means, spreads;
    /// Each basis of `analysis` transposed: outputs are [basis][pixel].
    Dense synthesis;

    void setAtoms(std::span<const std::int16_t> atoms);
    /// Counted through all the bases.
    Grid<float> shape(int atom) const;
};

/// A coefficient's expected variance picks one of these levels, a third of an octave apart.
constexpr int levelCount = 64;
constexpr int levelsPerOctave = 3;
/// Level 0 stands for a variance of step² × 2^lowestOctave.
constexpr int lowestOctave = -7;
/// Fraction bits of a level before it is rounded.
constexpr int levelBits = 4;

/// One of the trellis's two quantisers, at one level.
struct Quantiser {
    static constexpr int symbols = 32;
    static constexpr int trainedPoints = 3;

    Distribution odds;
    /// What magnitudes 1 and up stand for, in 1/64 of a step.
    std::array<std::int16_t, trainedPoints> points;
};

/// Takes coding noise out of the decoded image. It works on cells of 4 × 4 pixels, and each layer joins 2 × 2
/// cells.
struct FilterNetwork {
    static constexpr int cellSide = 4;
    static constexpr int windowPixels = 4 * cellSide * cellSide;
    static constexpr int inputs = 2 * windowPixels + 16;
    static constexpr int channels = 64;

    Dense first;
    /// In pairs, each adding to its own input.
    std::array<Dense, 4> inner;
    Dense last;
};

struct Model {
    ContextNetwork context;
    Bases bases;
    std::array<std::array<Quantiser, 2>, levelCount> quantisers;
    FilterNetwork filter;
};

/// Throws Error for a model that is cut short, or could overflow.
Model readModel(ByteView bytes);
Bytes writeModel(const Model& model);

} // namespace whorl::sparse
