#include "engine/evaluation/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace whorl {

double meanOf(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double quantileOf(std::vector<double> values, double share) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty())
        return NAN;
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    const double below = values[static_cast<std::size_t>(std::floor(place))];
    const double above = values[static_cast<std::size_t>(std::ceil(place))];
    return below == above ? below : below + (above - below) * (place - std::floor(place));
}

double bytesForQuality(std::vector<RatePoint> curve, double psnr) {
    std::erase_if(curve, [](const RatePoint& point) { return !std::isfinite(point.psnr); });
    std::ranges::sort(curve, {}, &RatePoint::bytes);
    const auto above =
        std::ranges::find_if(curve, [&](const RatePoint& point) { return point.psnr >= psnr; });
    if (above == curve.end())
        return NAN;
    if (above == curve.begin())
        return above->psnr == psnr ? above->bytes : NAN;
    const RatePoint& below = *std::prev(above);
    return below.bytes *
           std::pow(above->bytes / below.bytes, (psnr - below.psnr) / (above->psnr - below.psnr));
}

} // namespace whorl
