#pragma once

#include "engine/compression/sparse/model.h"

#include <bit>

// Functions of whole numbers that the decoder depends on. They are part of the file format.
namespace whorl::sparse {

constexpr std::int64_t roundedShift(std::int64_t value, int bits) {
    return (value + (std::int64_t{1} << (bits - 1))) >> bits;
}

/// log₂ of a value above 0, in units; straight between powers of two.
constexpr int roughLog(std::uint64_t value) {
    const int octave = static_cast<int>(std::bit_width(value)) - 1;
    return (octave - 1) * unit + static_cast<int>((value << unitBits) >> octave);
}

/// 2²⁴ × 2^(−drop / unit), for a drop of 0 or more.
constexpr std::uint32_t roughFalloff(int drop) {
    const int part = drop % unit;
    // A parabola through 1, ½ and nearly 1/√2.
    const auto fraction = static_cast<std::uint32_t>((1 << 24) - part * (22'016 - 11 * part));
    return fraction >> std::min(drop / unit, 31);
}

constexpr int wholeRoot(std::int64_t value) {
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 15; bit > 0; bit >>= 1)
        root += (root + bit) * (root + bit) <= value ? bit : 0;
    return static_cast<int>(root);
}

constexpr std::uint8_t toGreyLevel(int fine) {
    return static_cast<std::uint8_t>(std::clamp((fine + (1 << greyBits >> 1)) >> greyBits, 0, 255));
}

} // namespace whorl::sparse
