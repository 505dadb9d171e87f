#include "engine/evaluation/spectrum.h"

#include "engine/core/geometry.h"
#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

/// Scaled so that white noise has its variance at every frequency.
cv::Mat_<double> meanTilePower(const GreyImage& image, int side) {
    cv::Mat window, tile;
    cv::createHanningWindow(window, {side, side}, CV_32F);
    cv::Mat_<cv::Vec2f> waves;
    cv::Mat_<double> power(side, side, 0.0);
    int tiles = 0;
    for (int top = 0; top + side <= image.height(); top += side / 2)
        for (int left = 0; left + side <= image.width(); left += side / 2, ++tiles) {
            const cv::Mat pixels = asMat(image)(cv::Rect(left, top, side, side));
            pixels.convertTo(tile, CV_32F, 1, -cv::mean(pixels)[0]);
            cv::dft(tile.mul(window), waves, cv::DFT_COMPLEX_OUTPUT);
            for (int cell = 0; cell < side * side; ++cell)
                power[0][cell] += waves[0][cell].dot(waves[0][cell]);
        }
    power /= tiles * window.dot(window);
    return power;
}

} // namespace

Spectrum ridgeSpectrum(const GreyImage& image, double ppi) {
    // What rounding to whole grey levels adds, which keeps a flat copy's decibels finite.
    constexpr double leastPower = 1.0 / 12;
    const double bandsPerCyclePerPixel = ppi / 25.4 / spectrumBandWidth;
    Spectrum spectrum(static_cast<std::size_t>(bandsPerCyclePerPixel / 2), NAN);
    const int side =
        std::min({cv::getOptimalDFTSize(cvRound(64 * ppi / workingPpi)), image.width(), image.height()});
    if (side < 4)
        return spectrum;

    const cv::Mat_<double> power = meanTilePower(image, side);
    std::vector<double> sums(spectrum.size()), counts(spectrum.size());
    for (int v = 0; v < side; ++v)
        for (int u = 0; u < side; ++u) {
            const double cyclesPerPixel = std::hypot(std::min(u, side - u), std::min(v, side - v)) / side;
            if (const int band = cvRound(cyclesPerPixel * bandsPerCyclePerPixel) - 1;
                band >= 0 && band < std::ssize(spectrum)) {
                sums[band] += power(v, u);
                ++counts[band];
            }
        }
    for (std::size_t band = 0; band < spectrum.size(); ++band)
        if (counts[band] > 0)
            spectrum[band] = 10 * std::log10(std::max(sums[band] / counts[band], leastPower));
    return spectrum;
}

double spectrumError(const Spectrum& change) {
    double sum = 0, bands = 0;
    for (const double difference : change)
        if (!std::isnan(difference)) {
            sum += difference * difference;
            ++bands;
        }
    return std::sqrt(sum / bands);
}

} // namespace whorl
