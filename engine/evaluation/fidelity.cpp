#include "engine/evaluation/fidelity.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace whorl {
namespace {

constexpr int ssimWindow = 11;

double sumOfSimilarity(const cv::Mat& original, const cv::Mat& copy) {
    // About mid-grey, so that the squares lose less to rounding.
    constexpr float middle = 128;
    constexpr float meanFloor = 0.01F * 255 * 0.01F * 255, varianceFloor = 9 * meanFloor;
    cv::Mat x, y;
    original.convertTo(x, CV_32F, 1, -middle);
    copy.convertTo(y, CV_32F, 1, -middle);
    const auto windowed = [](const cv::Mat& values) {
        cv::Mat_<float> means;
        cv::GaussianBlur(values, means, {ssimWindow, ssimWindow}, 1.5);
        return means;
    };
    const auto meanX = windowed(x), meanY = windowed(y), squares = windowed(x.mul(x) + y.mul(y)),
               products = windowed(x.mul(y));
    double sum = 0;
    for (int row = ssimWindow / 2; row < x.rows - ssimWindow / 2; ++row)
        for (int column = ssimWindow / 2; column < x.cols - ssimWindow / 2; ++column) {
            const float a = meanX(row, column), b = meanY(row, column);
            const float greyA = a + middle, greyB = b + middle;
            sum += (2 * greyA * greyB + meanFloor) / (greyA * greyA + greyB * greyB + meanFloor) *
                   (2 * (products(row, column) - a * b) + varianceFloor) /
                   (squares(row, column) - a * a - b * b + varianceFloor);
        }
    return sum;
}

} // namespace

double meanSquaredError(const GreyImage& original, const GreyImage& copy) {
    return cv::norm(asMat(original), asMat(copy), cv::NORM_L2SQR) /
           static_cast<double>(original.cells().size());
}

double psnrOf(double meanSquaredError) {
    return 10 * std::log10(255.0 * 255.0 / meanSquaredError);
}

double structuralSimilarity(const GreyImage& original, const GreyImage& copy) {
    // In strips, so that a whole card needs little memory.
    constexpr int stripRows = 128;
    const int columns = original.width() - ssimWindow + 1, rows = original.height() - ssimWindow + 1;
    if (columns < 1 || rows < 1)
        return NAN;
    double sum = 0;
    for (int top = 0; top < rows; top += stripRows) {
        const cv::Range strip(top, std::min(top + stripRows, rows) + ssimWindow - 1);
        sum += sumOfSimilarity(asMat(original).rowRange(strip), asMat(copy).rowRange(strip));
    }
    return sum / columns / rows;
}

GreyImage amplifiedDifference(const GreyImage& original, const GreyImage& copy, int gain) {
    GreyImage difference(original.width(), original.height());
    cv::addWeighted(asMat(copy), gain, asMat(original), -gain, 128, asMat(difference));
    return difference;
}

} // namespace whorl
