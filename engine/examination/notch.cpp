#include "engine/examination/notch.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

/// A mean over `side` bins each way; the spectrum wraps around.
cv::Mat1f spectrumMean(const cv::Mat1f& values, int side) {
    const int border = side / 2;
    cv::Mat1f wrapped;
    cv::copyMakeBorder(values, wrapped, border, border, border, border, cv::BORDER_WRAP);
    cv::blur(wrapped, wrapped, {side, side});
    return wrapped(cv::Rect(border, border, values.cols, values.rows)).clone();
}

} // namespace

void notchPeaks(Grid<float>& grey, double sensitivity) {
    constexpr int neighbourhood = 31;
    constexpr int lowestCycles = 6;
    cv::Mat1f image = asMat(grey);
    if (std::min(image.cols, image.rows) < neighbourhood)
        return;
    cv::Mat1f padded;
    cv::copyMakeBorder(image, padded, 0, cv::getOptimalDFTSize(image.rows) - image.rows, 0,
                       cv::getOptimalDFTSize(image.cols) - image.cols, cv::BORDER_REFLECT);
    cv::Mat2f spectrum;
    cv::dft(padded, spectrum, cv::DFT_COMPLEX_OUTPUT);
    cv::Mat1f level(spectrum.size());
    std::transform(spectrum.begin(), spectrum.end(), level.begin(),
                   [](const cv::Vec2f& bin) { return 0.5F * std::log(bin.dot(bin) + 1); });
    const cv::Mat1f excess = level - spectrumMean(level, neighbourhood);

    // A spike's skirts hold much of the pattern, so the bins around it are levelled too.
    cv::Mat1f spikes;
    cv::threshold(excess, spikes, 4.5 - 3 * sensitivity, 1, cv::THRESH_BINARY);
    const cv::Mat1f nearSpike = spectrumMean(spikes, 9);
    for (int y = 0; y < spectrum.rows; ++y)
        for (int x = 0; x < spectrum.cols; ++x) {
            // The slowest changes are the lighting, and the mark's own outline.
            const bool slow = std::min(x, spectrum.cols - x) < lowestCycles &&
                              std::min(y, spectrum.rows - y) < lowestCycles;
            if (!slow && nearSpike(y, x) > 0.001F && excess(y, x) > 0)
                spectrum(y, x) *= std::exp(-excess(y, x));
        }
    cv::idft(spectrum, padded, cv::DFT_REAL_OUTPUT | cv::DFT_SCALE);
    padded(cv::Rect({}, image.size())).copyTo(image);
}

} // namespace whorl
