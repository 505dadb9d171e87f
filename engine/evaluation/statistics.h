#pragma once

#include <span>
#include <vector>

namespace whorl {

/// NaN for no values.
double meanOf(std::span<const double> values);
/// The value that this share of them lies below, interpolated. NaN for no values.
double quantileOf(std::vector<double> values, double share);

struct RatePoint {
    double bytes = 0;
    double psnr = 0;
};

/// The bytes at which a codec's curve reaches `psnr`, interpolated in their logarithm. NaN beyond its ends.
double bytesForQuality(std::vector<RatePoint> curve, double psnr);

} // namespace whorl
