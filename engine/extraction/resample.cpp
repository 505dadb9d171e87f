#include "engine/extraction/resample.h"

#include "engine/core/geometry.h"
#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

namespace whorl {

GreyImage toWorkingScale(const GreyImage& image, double ppi) {
    const double shrink = ppi / workingPpi;
    const auto scaled = [&](int side) { return std::max(1, static_cast<int>(std::lround(side / shrink))); };
    // Tags converted from pixels per centimetre or metre are a fraction of a per cent off.
    const auto about = [&](double factor) { return std::abs(shrink / factor - 1) < 0.001; };
    if (image.empty() || about(1))
        return image;

    cv::Mat smooth;
    if (shrink > 1) {
        const double sigma = 0.8475 * std::sqrt((shrink * shrink - 1) / 3);
        const int side = 2 * static_cast<int>(std::lround(2 * shrink)) + 1;
        cv::GaussianBlur(asMat(image), smooth, {side, side}, sigma);
    } else {
        smooth = asMat(image);
    }
    GreyImage result(scaled(image.width()), scaled(image.height()));
    if (about(2)) {
        for (int y = 0; y < result.height(); ++y)
            for (int x = 0; x < result.width(); ++x)
                result(x, y) = smooth.at<std::uint8_t>(std::min(2 * y, smooth.rows - 1),
                                                       std::min(2 * x, smooth.cols - 1));
    } else {
        cv::resize(smooth, asMat(result), {result.width(), result.height()}, 0, 0, cv::INTER_CUBIC);
    }
    return result;
}

} // namespace whorl
