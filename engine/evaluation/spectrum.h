#pragma once

#include "engine/core/grid.h"

namespace whorl {

/// In cycles a millimetre. An adult's ridges lie near 2.
inline constexpr double spectrumBandWidth = 0.5;

/// The power, in decibels, at each multiple of the band width from the first up to the finest that the pixels
/// can hold. NaN for a band that the image is too small to show.
using Spectrum = std::vector<double>;

constexpr double bandFrequency(std::size_t band) {
    return static_cast<double>(band + 1) * spectrumBandWidth;
}

/// Over all directions, and over half-overlapping tiles of about 3 mm under a Hann window (Welch's method).
Spectrum ridgeSpectrum(const GreyImage& image, double ppi);

/// The root mean square of one spectrum less another, in decibels.
double spectrumError(const Spectrum& change);

} // namespace whorl
