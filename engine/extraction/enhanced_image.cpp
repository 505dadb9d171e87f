#include "engine/extraction/enhanced_image.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

namespace whorl {

GreyImage enhancedImage(const RidgeWave& wave, const PrintFeatures& features) {
    cv::Mat1f magnitude, ink;
    cv::magnitude(asMat(wave.real), asMat(wave.imaginary), magnitude);
    cv::GaussianBlur(magnitude, magnitude, {9, 9}, 2);
    cv::resize(asMat(wave.real) / (magnitude + 0.05), ink, {}, 2, 2, cv::INTER_LANCZOS4);

    GreyImage image(features.width, features.height, 255);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (features.field(x / ridgeCellSize, y / ridgeCellSize).quality > 0)
                image(x, y) = cv::saturate_cast<std::uint8_t>(127.5F - 140 * ink(y, x));
    return image;
}

} // namespace whorl
