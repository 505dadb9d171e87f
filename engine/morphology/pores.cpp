#include "engine/morphology/pores.h"

#include "engine/core/grid_mat.h"
#include "engine/morphology/ridge_grey.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

// Lengths here are in pixels at 1000 ppi.
namespace whorl {
namespace {

using GreyMat = cv::Mat_<std::uint8_t>;

constexpr int poreScale = 2;
static_assert(poreScale * workingPpi == minPorePpi);
/// Just past the rim of a large pore.
constexpr float poreReach = 5;
/// Beyond any sample that is taken about a pixel.
constexpr int poreMargin = 12;

/// The image at 1000 ppi, without its finest grain, and with dark ridges even if it showed them light.
GreyMat poreImage(const GreyImage& image, const GreyMat& enhanced) {
    GreyMat grey;
    cv::resize(asMat(image), grey, enhanced.size(), 0, 0, cv::INTER_AREA);
    cv::GaussianBlur(grey, grey, {}, 0.9);
    const cv::Mat ridges = enhanced < ridgeGreyLimit;
    cv::Mat nearRidges;
    cv::dilate(ridges, nearRidges, cv::Mat::ones(9, 9, CV_8U));
    if (cv::mean(grey, ridges)[0] > cv::mean(grey, nearRidges)[0])
        cv::bitwise_not(grey, grey);
    return grey;
}

cv::Point pixelOffset(Point vector) {
    return {cvRound(vector.x), cvRound(vector.y)};
}

Point atWorkingScale(cv::Point pixel) {
    return rescaled({static_cast<float>(pixel.x), static_cast<float>(pixel.y)}, 1.0 / poreScale);
}

/// How much paler each ridge pixel is than its ridge both before and after it. A furrow, being pale all
/// along, gives nothing.
GreyMat palenessAlongRidges(const GreyMat& grey, const GreyMat& enhanced, const RidgeField& field) {
    constexpr int leastQuality = 48;
    // Nearer to a ridge's edge, every nick would pass for an open pore.
    constexpr int crestGreyLimit = 48;
    constexpr int side = ridgeCellSize * poreScale;
    const cv::Rect inner(poreMargin, poreMargin, grey.cols - 2 * poreMargin, grey.rows - 2 * poreMargin);
    GreyMat paleness(grey.size(), 0);
    for (int row = 0; row < field.height(); ++row)
        for (int column = 0; column < field.width(); ++column) {
            if (field(column, row).quality < leastQuality)
                continue;
            const cv::Point along = pixelOffset(unitVector(field(column, row).radians()) * poreReach);
            const cv::Rect cell = cv::Rect(column * side, row * side, side, side) & inner;
            for (cv::Point at = cell.tl(); at.y < cell.br().y; ++at.y)
                for (at.x = cell.x; at.x < cell.br().x; ++at.x)
                    if (enhanced(at) < crestGreyLimit)
                        paleness(at) = std::max(grey(at) - std::max(grey(at + along), grey(at - along)), 0);
        }
    return paleness;
}

/// On how many of its two sides no wall of ridge parts a pale spot from the furrow.
int openSides(const GreyMat& grey, cv::Point spot, int paleness, const RidgeCell& cell) {
    const int wall = grey(spot) - paleness / 6;
    const int toFurrow = std::min(cvRound(cell.periodPixels() * poreScale * 0.4F), poreMargin);
    int open = 0;
    for (const float side : {-pi / 2, pi / 2}) {
        const Point across = unitVector(cell.radians() + side);
        int darkest = 255;
        for (int step = 1; step <= toFurrow; ++step)
            darkest = std::min<int>(darkest, grey(spot + pixelOffset(across * static_cast<float>(step))));
        open += darkest > wall ? 1 : 0;
    }
    return open;
}

} // namespace

std::vector<Pore> findPores(const GreyImage& image, const RidgeField& field, const GreyImage& enhanced) {
    GreyMat ridges;
    cv::resize(asMat(enhanced), ridges, {}, poreScale, poreScale, cv::INTER_LINEAR);
    const GreyMat grey = poreImage(image, ridges);
    GreyMat paleness = palenessAlongRidges(grey, ridges, field);
    GreyMat palestNear;
    cv::dilate(paleness, palestNear, cv::Mat::ones(9, 9, CV_8U));
    GreyMat contrast;
    cv::morphologyEx(grey, contrast, cv::MORPH_GRADIENT, cv::Mat::ones(21, 21, CV_8U));

    constexpr int leastGreyLevels = 16;
    constexpr float leastShareOfContrast = 0.3F;
    std::vector<Pore> pores;
    for (cv::Point at; at.y < grey.rows; ++at.y)
        for (at.x = 0; at.x < grey.cols; ++at.x) {
            const int spot = paleness(at);
            if (spot < leastGreyLevels || spot != palestNear(at) ||
                spot < leastShareOfContrast * contrast(at))
                continue;
            // Of equally pale neighbours, only the first is the pore.
            paleness(cv::Rect(at.x - 4, at.y, 9, 5)) = 0;
            // Open on both sides, it is a break in the ridge.
            const int open = openSides(grey, at, spot, ridgeCellAt(field, atWorkingScale(at)));
            if (open < 2)
                pores.push_back({atWorkingScale(at), open == 1});
        }
    return pores;
}

} // namespace whorl
