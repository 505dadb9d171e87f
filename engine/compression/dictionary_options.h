#pragma once

#include <array>
#include <cstdint>

namespace whorl {

enum class DictionaryKind : std::uint8_t { Random, Orientation, KSvd };

/// How the atoms of sparse-classic are made. The defaults are the paper's.
struct DictionaryOptions {
    static constexpr std::array patchSides{12, 16, 20};
    static constexpr int minAtoms = 256;
    static constexpr int maxAtoms = 8192;
    static constexpr int maxPatches = 200'000;
    static constexpr int maxIterations = 200;

    DictionaryKind kind = DictionaryKind::KSvd;
    int patchSide = 12;
    int atoms = 4096;
    /// The most patches that the training set takes; in an update, the most that it gains.
    int patches = 27'000;
    /// Of K-SVD.
    int iterations = 20;
    std::uint32_t seed = 1;
};

} // namespace whorl
