#include "engine/cards/cutting.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

namespace whorl {

GreyImage cutOut(const GreyImage& image, const Cutout& cut) {
    GreyImage piece(cut.width, cut.height, 255);
    // OpenCV warps from no more than 32,767 pixels a side, so it is given only what it needs.
    const int reach = cvCeil(std::hypot(cut.width, cut.height) / 2) + 4;
    const cv::Rect near =
        cv::Rect(cvRound(cut.centre.x) - reach, cvRound(cut.centre.y) - reach, 2 * reach, 2 * reach) &
        cv::Rect(0, 0, image.width(), image.height());
    if (near.empty() || piece.empty())
        return piece;
    const Point across = unitVector(cut.radians);
    const Point origin = cut.toImage({}) - Point{static_cast<float>(near.x), static_cast<float>(near.y)};
    const cv::Matx23d toImage(across.x, -across.y, origin.x, across.y, across.x, origin.y);
    cv::warpAffine(asMat(image)(near), asMat(piece), toImage, {cut.width, cut.height},
                   cv::INTER_CUBIC | cv::WARP_INVERSE_MAP, cv::BORDER_CONSTANT, 255);
    return piece;
}

} // namespace whorl
