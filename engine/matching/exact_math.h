#pragma once

#include "engine/core/geometry.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

// A score must be the same on every processor. IEEE 754 fixes +, -, ×, ÷ and square roots to the last bit but
// not the maths library, so comparisons use only those and what is here. Angles are in 256ths of a turn.
namespace whorl {

using ByteAngle = std::uint8_t;

namespace detail {
/// sin(2π n / 512) by its series, worked out by the compiler.
constexpr float sineOfStep(int step) {
    const double x = ((step + 256) % 512 - 256) * std::numbers::pi / 256;
    double term = x, sum = x;
    for (int n = 1; n < 14; ++n)
        sum += term *= -x * x / (2 * n * (2 * n + 1));
    return static_cast<float>(sum);
}

inline constexpr auto halfStepVectors = [] {
    std::array<Point, 512> table;
    for (int step = 0; step < 512; ++step)
        table[step] = {sineOfStep(step + 128), sineOfStep(step)};
    return table;
}();
} // namespace detail

inline Point vectorOf(ByteAngle angle) {
    return detail::halfStepVectors[2 * angle];
}

/// The direction in which a ridge cell's phase grows.
inline Point normalOf(std::uint8_t orientation) {
    return detail::halfStepVectors[orientation + 128];
}

inline ByteAngle toByteAngle(float radians) {
    return static_cast<ByteAngle>(static_cast<int>(radians * (128 / pi) + 256.5F));
}

/// The shorter way from b to a, -128 to 127.
inline int angleSteps(ByteAngle a, ByteAngle b) {
    return static_cast<std::int8_t>(a - b);
}

/// atan2 to within 0.005 radians.
inline float radiansOf(Point vector) {
    const float x = std::abs(vector.x), y = std::abs(vector.y);
    const float ratio = std::min(x, y) / (std::max(x, y) + 1e-20F);
    float angle = ratio * (pi / 4 + 0.273F * (1 - ratio));
    angle = y > x ? pi / 2 - angle : angle;
    angle = vector.x < 0 ? pi - angle : angle;
    return vector.y < 0 ? -angle : angle;
}

/// The natural logarithm to within 0.03, read off the float's own exponent and mantissa.
inline float roughLog(float value) {
    return static_cast<float>(std::bit_cast<std::int32_t>(value) - 1064992500) * 8.262958e-8F;
}

inline float square(float value) {
    return value * value;
}

} // namespace whorl
