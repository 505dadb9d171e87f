#include "engine/extraction/gabor_bank.h"

#include <algorithm>
#include <complex>
#include <mutex>

namespace whorl {
namespace {

constexpr int bankOrientations = 48;
constexpr int bankPeriods = 14;
constexpr float shortestPeriod = 5.2F;
constexpr float periodRatio = 1.095F;

void fillKernel(GaborKernel& kernel, float orientation, float period) {
    const float sigmaAlong = 2.8F;
    const float sigmaAcross = 0.45F * period;
    const Point along = unitVector(orientation), across = unitVector(orientation + pi / 2);
    std::array<float, GaborKernel::rows * GaborKernel::stride> envelope{};
    std::array<std::complex<float>, envelope.size()> carrier{};
    float total = 0;
    std::complex<float> offset;
    for (int y = 0; y < GaborKernel::rows; ++y)
        for (int x = 0; x < GaborKernel::rows; ++x) {
            const Point place{static_cast<float>(x - GaborKernel::radius),
                              static_cast<float>(y - GaborKernel::radius)};
            const float u = dot(place, along) / sigmaAlong, v = dot(place, across) / sigmaAcross;
            const int i = y * GaborKernel::stride + x;
            envelope[i] = length(place) > GaborKernel::radius + 0.9F ? 0 : std::exp(-(u * u + v * v) / 2);
            carrier[i] = std::polar(1.0F, -2 * pi * dot(place, across) / period);
            total += envelope[i];
            offset += envelope[i] * carrier[i];
        }
    // Blind to an even grey; negative, since ink is dark; a sine wave of power 1 gives magnitude 1.
    for (std::size_t i = 0; i < envelope.size(); ++i) {
        const std::complex<float> tap =
            (carrier[i] - offset / total) * (-std::sqrt(2.0F) * envelope[i] / total);
        kernel.real[i] = tap.real();
        kernel.imaginary[i] = tap.imag();
    }
}

} // namespace

const GaborKernel& gaborKernel(const FlowCell& cell) {
    static std::array<GaborKernel, bankOrientations * bankPeriods> kernels;
    static std::array<std::once_flag, kernels.size()> filled;
    const int turn =
        std::min(static_cast<int>(cell.orientation / pi * bankOrientations), bankOrientations - 1);
    const float steps = std::log(cell.period / shortestPeriod) / std::log(periodRatio);
    const int size = static_cast<int>(std::clamp(steps + 0.5F, 0.0F, bankPeriods - 1.0F));
    const int index = turn * bankPeriods + size;
    std::call_once(filled[index], [&] {
        fillKernel(kernels[index], (turn + 0.5F) * pi / bankOrientations,
                   shortestPeriod * std::pow(periodRatio, static_cast<float>(size)) / 2);
    });
    return kernels[index];
}

} // namespace whorl
