#include "engine/cards/cutting.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

/// `origin` is the image's place for the first pixel, and `step` the way from one pixel to the next.
GreyImage warped(const GreyImage& image, Point origin, Point step, cv::Size size, int interpolation) {
    GreyImage piece(size.width, size.height, 255);
    // OpenCV warps from no more than 32,767 pixels a side, so it is given only what it needs.
    const Point half{size.width / 2.0F, size.height / 2.0F};
    const Point centre = origin + turned(half, step);
    const int reach = cvCeil(length(half) * length(step)) + 4;
    const cv::Rect near =
        cv::Rect(cvRound(centre.x) - reach, cvRound(centre.y) - reach, 2 * reach, 2 * reach) &
        cv::Rect(0, 0, image.width(), image.height());
    if (near.empty() || piece.empty())
        return piece;
    const cv::Matx23d toImage(step.x, -step.y, origin.x - near.x, step.y, step.x, origin.y - near.y);
    cv::warpAffine(asMat(image)(near), asMat(piece), toImage, size, interpolation | cv::WARP_INVERSE_MAP,
                   cv::BORDER_CONSTANT, 255);
    return piece;
}

} // namespace

GreyImage cutOut(const GreyImage& image, const Cutout& cut) {
    return warped(image, cut.toImage({}), unitVector(cut.radians), {cut.width, cut.height},
                  cut == onWholePixels(cut) && std::abs(std::sin(2 * cut.radians)) < 1e-5F ? cv::INTER_NEAREST
                                                                                           : cv::INTER_CUBIC);
}

GreyImage viewOf(const GreyImage& image, const Cutout& cut, double scale) {
    const int factor = std::max(1, cvRound(1 / scale));
    const GreyImage small = factor > 1 ? shrunkBy(image, factor) : GreyImage();
    return warped(factor > 1 ? small : image,
                  rescaled(cut.toImage(rescaled(Point(), 1 / scale)), 1.0 / factor),
                  unitVector(cut.radians) * static_cast<float>(1 / (scale * factor)),
                  {cvRound(cut.width * scale), cvRound(cut.height * scale)}, cv::INTER_LINEAR);
}

GreyImage shrunkBy(const GreyImage& image, int factor) {
    GreyImage small(image.width() / factor, image.height() / factor);
    std::vector<std::uint32_t> sums(image.width());
    for (int y = 0; y < small.height(); ++y) {
        std::ranges::fill(sums, 0);
        for (int row = y * factor; row < (y + 1) * factor; ++row)
            std::transform(sums.begin(), sums.end(), image.row(row), sums.begin(), std::plus());
        for (int x = 0; x < small.width(); ++x) {
            std::uint32_t sum = 0;
            for (int column = 0; column < factor; ++column)
                sum += sums[x * factor + column];
            small(x, y) = sum / (factor * factor);
        }
    }
    return small;
}

Cutout rescaled(const Cutout& cut, double factor) {
    return {rescaled(cut.centre, factor), cut.radians, cvRound(cut.width * factor),
            cvRound(cut.height * factor), cut.lean};
}

Cutout frameAround(int width, int height, float radians) {
    const float along = std::abs(std::cos(radians)), across = std::abs(std::sin(radians));
    return {{(width - 1) / 2.0F, (height - 1) / 2.0F},
            radians,
            cvRound(width * along + height * across),
            cvRound(width * across + height * along)};
}

Cutout onWholePixels(Cutout cut) {
    constexpr float slightestTurn = 0.003F;
    const float square = std::round(cut.radians / (pi / 2)) * (pi / 2);
    if (std::abs(cut.radians - square) > slightestTurn)
        return cut;
    cut.radians = square;
    const Point corner = cut.toImage({});
    const Point centre = cut.centre + Point{std::round(corner.x), std::round(corner.y)} - corner;
    cut.centre = {std::round(2 * centre.x) / 2, std::round(2 * centre.y) / 2};
    return cut;
}

float shareWithin(const Cutout& cut, int width, int height) {
    constexpr int side = 20;
    int within = 0;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column) {
            const Point place =
                cut.toImage({(column + 0.5F) * cut.width / side, (row + 0.5F) * cut.height / side});
            within += place.x >= 0 && place.y >= 0 && place.x < width && place.y < height;
        }
    return static_cast<float>(within) / (side * side);
}

} // namespace whorl
