#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace whorl {

inline constexpr int codeColumns = 256;
inline constexpr int codeRows = 16;
/// The signs of two complex filters.
inline constexpr int bitsPerCell = 4;

/// A word a column, clockwise from the x axis; its bits run from the pupil to the limbus.
struct IrisCode {
    std::array<std::uint64_t, codeColumns> bits = {};
    /// Set where a bit can be trusted.
    std::array<std::uint64_t, codeColumns> mask = {};

    /// How many times over its bits say the same thing. A blurred iris has smooth bits, which agree with a
    /// stranger's in long runs.
    float redundancy = 1;

    int usableBits() const {
        int count = 0;
        for (const std::uint64_t word : mask)
            count += std::popcount(word);
        return count;
    }
    bool operator==(const IrisCode&) const = default;
};

} // namespace whorl
