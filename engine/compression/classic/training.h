#pragma once

#include "engine/compression/classic/model.h"
#include "engine/compression/dictionary_options.h"
#include "engine/core/job.h"

#include <functional>
#include <random>

// The stages of making a dictionary. Patches are grey pixels, one patch after another.
namespace whorl::classic {

/// Its numbers are the same in every standard library, unlike those of the distributions.
using Random = std::mt19937;

/// From 0 to `count` − 1.
std::vector<int> shuffledNumbers(int count, Random& random);

inline ByteView patchOf(ByteView patches, int side, std::size_t number) {
    return patches.subspan(number * side * side, static_cast<std::size_t>(side) * side);
}

/// Up to `most` patches from places spread over the images, in random order; none that is nearly flat.
Bytes samplePatches(std::span<const GreyImage> images, int side, int most, Random& random);

/// The third of the patches that the atoms leave the most error in.
Bytes badlyCoded(const Atoms& atoms, ByteView patches, const Job& job);

/// Adds up to `most` candidates to the set: each one unless it is, up to scale, close to one already in.
void addUnlike(Bytes& set, ByteView candidates, int side, int most, const Job& job);

/// Each atom as a patch of full contrast, to stand for a training set that was not kept.
Bytes atomsAsPatches(const Atoms& atoms);

/// Patches of the set: at random, or equally from 8 ridge orientations. It must have at least `count`.
Atoms randomAtoms(ByteView set, int side, int count, Random& random);
Atoms orientedAtoms(ByteView set, int side, int count, Random& random);

/// One round of K-SVD: pursuit of the whole set, then each atom in turn.
void improveAtoms(Atoms& atoms, ByteView set, const Job& job);

/// `count` levels, without their odds, by Lloyd's algorithm. A few made-up samples of sizes from `least` to
/// `most` keep the levels apart, and reach the largest coefficient possible.
LloydQuantiser lloyd(std::vector<float> samples, int count, float least, float most);

/// Learns the quantisers and the odds from coding the images.
Model withTables(Atoms atoms, std::span<const GreyImage> images, const Job& job);

/// The recipe up to the atoms. At its start, `set` holds the patches that are kept from an earlier
/// dictionary.
struct Trainer {
    std::span<const GreyImage> images;
    DictionaryOptions options;
    /// The atoms to update; none for a new dictionary.
    const Atoms* earlier = nullptr;
    Bytes set = {};

    int side() const { return earlier ? earlier->side : options.patchSide; }
    int patchCount() const { return static_cast<int>(set.size()) / (side() * side()); }

    /// Returns how many patches the images added.
    int gatherPatches(const Job& job);
    /// Needs as many patches as atoms. Calls `afterRound` with the first atoms, and after each round of
    /// K-SVD.
    Atoms makeAtoms(const Job& job,
                    const std::function<void(const Atoms&, int round, int rounds)>& afterRound) const;
};

} // namespace whorl::classic
