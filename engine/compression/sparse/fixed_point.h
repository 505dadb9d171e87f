#pragma once

#include "engine/compression/logarithms.h"
#include "engine/compression/sparse/model.h"

// Functions of whole numbers that the decoder depends on. They are part of the file format.
namespace whorl::sparse {

static_assert(unitBits == logBits, "the networks take and give logarithms");

constexpr std::int64_t roundedShift(std::int64_t value, int bits) {
    return (value + (std::int64_t{1} << (bits - 1))) >> bits;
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
