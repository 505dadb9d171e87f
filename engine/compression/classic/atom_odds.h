#pragma once

#include "engine/compression/classic/patch_code.h"
#include "engine/compression/dense.h"
#include "engine/compression/dictionary_options.h"

// The odds of each atom's index. An atom is likely if it joins on to the pixels already decoded, runs the way
// that they do, and is as rough as the file's earlier atoms. All of it is part of the file format.
namespace whorl::classic {

constexpr int maxPatchSide = DictionaryOptions::patchSides.back();

/// Which way a pattern runs: how much more it is like itself after some shift than after the same shift at a
/// right angle.
using Grain = std::array<std::int16_t, 8>;

/// What the decoded pixels say of the next atom.
struct Surroundings {
    /// Along the top border, then the left one: the step that is left between the neighbour and this patch.
    std::array<int, 2 * maxPatchSide> gaps{};
    std::array<bool, 2> hasBorder{};
    Grain grain{};
};

/// How many of a file's atoms so far were of each roughness: for a patch's first, second and later ones.
struct Habits {
    static constexpr int classes = 8;

    static std::size_t rowOf(std::size_t term) { return std::min<std::size_t>(term, 2); }

    std::array<std::array<int, classes>, 3> counts{};
};

class AtomOdds {
public:
    /// A score is log₂ of an atom's odds, plus anything, with this many fraction bits.
    static constexpr int scoreBits = 5;

    AtomOdds(const Model& model, const Setting& setting);

    /// Of a patch that has its mean, and no atom yet.
    Surroundings surroundings(const GreyImage& decoded, const PatchLayout& layout, int patch, int mean) const;
    /// Coefficients have `fineBits`, here and below.
    void addAtom(Surroundings& around, int atom, int coefficient) const;
    void learn(Habits& habits, const PatchCode& code) const;

    /// Sets each atom's score, for the given term of a patch and its coefficient.
    void score(const Surroundings& around, const Habits& habits, std::size_t term, int coefficient,
               std::vector<std::int16_t>& scores) const;
    static Distribution distribution(std::span<const std::int16_t> scores);
    /// The score that would make an atom certain, judged by every `stride`th.
    static int certainty(std::span<const std::int16_t> scores, std::size_t stride);

private:
    int side_;
    /// About the smallest coefficient in use.
    int least_;
    std::vector<std::uint8_t> roughness_;
    /// Each atom's borders, their squares, its grain and its roughness.
    Dense traits_;
};

} // namespace whorl::classic
