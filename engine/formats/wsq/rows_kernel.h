#pragma once

#include <cstdint>
#include <span>

// The vector work of the transform and the quantiser. No operation is fused, so every processor gives the
// same result.
namespace whorl::wsq {

template <class T>
struct Tap {
    const T* row;
    float weight;
};

/// out[x] = bias + Σ weight × row[x]. `out` overlaps no row.
void weightedSum(std::span<const Tap<float>> taps, float bias, float* out, int count);
void weightedSum(std::span<const Tap<std::uint8_t>> taps, float bias, float* out, int count);

void deinterleave(const float* in, float* even, float* odd, int pairs);
void interleave(const float* even, const float* odd, float* out, int pairs);

/// Sets bit x % 64 of `coded[x / 64]`, which starts as zeros, for each value outside the zero bin, and gives
/// its bin in `bins[x]`.
void quantise(std::span<const float> values, float deadZone, float perBin, int* bins, std::uint64_t* coded);

/// in × scale + mean, rounded half up and held to 0…255.
void toPixels(const float* in, float scale, float mean, std::uint8_t* out, int count);

} // namespace whorl::wsq
