#include "engine/extraction/normalise.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace whorl {
namespace {

/// Filters with 1 3 3 1 both ways, and keeps every second pixel.
cv::Mat1f halved(const GreyImage& image) {
    cv::Mat1f half((image.height() + 1) / 2, (image.width() + 1) / 2);
    std::vector<int> sums(image.width() + 3);
    for (int y = 0; y < half.rows; ++y) {
        const auto row = [&](int offset) {
            return image.row(std::clamp(2 * y + offset, 0, image.height() - 1));
        };
        const std::uint8_t *a = row(-1), *b = row(0), *c = row(1), *d = row(2);
        const int width = image.width();
        for (int x = 0; x < width; ++x)
            sums[x + 1] = a[x] + 3 * (b[x] + c[x]) + d[x];
        sums[0] = sums[1];
        sums[width + 1] = sums[width + 2] = sums[width];
        float* output = half[y];
        for (int x = 0; x < half.cols; ++x)
            output[x] = (sums[2 * x] + 3 * (sums[2 * x + 1] + sums[2 * x + 2]) + sums[2 * x + 3]) / 64.0F;
    }
    return half;
}

} // namespace

NormalisedPrint normalise(const GreyImage& image) {
    cv::Mat1f detail = halved(image);
    cv::Mat1f mean, power;
    cv::GaussianBlur(detail, mean, {15, 15}, 2.5);
    detail -= mean;
    cv::GaussianBlur(detail.mul(detail), power, {21, 21}, 4);
    // The floor keeps paper grain and rounding noise from being raised to the level of ridges.
    const auto floor = static_cast<float>(0.005 * cv::mean(power)[0] + 0.5);

    const int width = (detail.cols + 15) / 16 * 16, height = (detail.rows + 15) / 16 * 16;
    NormalisedPrint result{{width, height}, {width / halfCell, height / halfCell}};
    for (int y = 0; y < detail.rows; ++y) {
        const float *details = detail[y], *powers = power[y];
        float* output = result.detail.row(y);
        for (int x = 0; x < detail.cols; ++x)
            output[x] = std::min(2.5F, std::max(-2.5F, details[x] / std::sqrt(powers[x] + floor)));
    }
    for (int y = halfCell / 2; y < detail.rows; y += halfCell)
        for (int x = halfCell / 2; x < detail.cols; x += halfCell)
            result.tones(x / halfCell, y / halfCell) = {mean(y, x), std::sqrt(power(y, x))};
    return result;
}

} // namespace whorl
