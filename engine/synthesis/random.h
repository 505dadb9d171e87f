#pragma once

#include "engine/core/geometry.h"

#include <cstdint>

namespace whorl {

/// SplitMix64 with its own distributions: the standard library's differ between implementations.
/// Draw once a statement or within braces, as compilers order the operands of an expression differently.
class Random {
public:
    /// Each `stream` of a seed is an unrelated sequence.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mixed(mixed(seed) + stream)) {}

    std::uint64_t next() { return mixed(state_ += 0x9E3779B97F4A7C15U); }
    float uniform(float low, float high) {
        return low + (high - low) * static_cast<float>(static_cast<int>(next() >> 40)) * 0x1p-24F;
    }
    /// From 0 to count - 1.
    int below(int count) { return static_cast<int>((next() >> 32) * count >> 32); }
    bool chance(float probability) { return uniform(0, 1) < probability; }
    float angle() { return uniform(0, 2 * pi); }
    /// Within `reach` of the origin along each axis.
    Point offset(Point reach) { return {uniform(-reach.x, reach.x), uniform(-reach.y, reach.y)}; }

    /// Bell-shaped about 0 and never beyond 3.5 deviations: the sum of four uniform draws.
    float bell(float deviation) {
        const std::uint64_t bits = next();
        int sum = -2 * 0xFFFF;
        for (int shift = 0; shift < 64; shift += 16)
            sum += static_cast<int>(bits >> shift & 0xFFFF);
        return static_cast<float>(sum) * (std::numbers::sqrt3_v<float> / 0x10000) * deviation;
    }

private:
    static std::uint64_t mixed(std::uint64_t bits) {
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
        return bits ^ bits >> 31;
    }

    std::uint64_t state_;
};

} // namespace whorl
