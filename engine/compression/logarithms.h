#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

// In whole numbers, since both decoders depend on them. They are part of the file formats.
namespace whorl {

/// Fraction bits of a logarithm to base 2.
constexpr int logBits = 9;

/// log₂ of a value above 0; straight between powers of two.
constexpr int roughLog(std::uint64_t value) {
    const int octave = static_cast<int>(std::bit_width(value)) - 1;
    return (octave - 1) * (1 << logBits) + static_cast<int>((value << logBits) >> octave);
}

/// 2²⁴ × 2^−drop, for a logarithm of 0 or more.
constexpr std::uint32_t roughFalloff(int drop) {
    const int part = drop % (1 << logBits);
    // A parabola through 1, ½ and nearly 1/√2.
    const auto fraction = static_cast<std::uint32_t>((1 << 24) - part * (22'016 - 11 * part));
    return fraction >> std::min(drop >> logBits, 31);
}

} // namespace whorl
