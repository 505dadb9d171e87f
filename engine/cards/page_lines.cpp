#include "engine/cards/page_lines.h"

#include "engine/cards/cutting.h"
#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace whorl {
namespace {

constexpr int faintestLine = 12;

cv::Mat bar(int width, int height) {
    return cv::Mat1b(height, width, 1);
}

/// How sharply the points fall into level and upright lines when the page is taken to be turned by `radians`.
double lineSharpness(const std::vector<cv::Point>& points, std::size_t stride, float radians, float bin,
                     int reach) {
    const Point back = unitVector(-radians) * (1 / bin);
    std::vector<int> counts(4 * static_cast<std::size_t>(reach));
    for (std::size_t index = 0; index < points.size(); index += stride) {
        const Point place =
            turned({static_cast<float>(points[index].x), static_cast<float>(points[index].y)}, back);
        ++counts[static_cast<int>(place.x + 0.5F * reach)];
        ++counts[static_cast<int>(place.y + 2.5F * reach)];
    }
    double sharpness = 0;
    for (std::size_t index = 2; index < counts.size(); ++index)
        sharpness += std::pow(counts[index] - counts[index - 2], 2);
    return sharpness;
}

float findSkew(const cv::Mat1b& page) {
    constexpr float degree = pi / 180;
    cv::Mat1b smooth, thin;
    // Smoothing takes out the prints' ridges, which are finer than a pixel or two here.
    cv::GaussianBlur(page, smooth, {3, 3}, 0);
    cv::morphologyEx(smooth, thin, cv::MORPH_BLACKHAT, bar(7, 7));
    std::vector<cv::Point> points;
    cv::findNonZero(thin > faintestLine, points);
    const int reach = page.cols + page.rows;
    float best = 0;
    const auto sweep = [&](float step, int steps, float bin, std::size_t mostPoints) {
        const float middle = best;
        double sharpest = 0;
        for (int index = -steps; index <= steps; ++index) {
            const float radians = middle + index * step;
            const double sharpness =
                lineSharpness(points, points.size() / mostPoints + 1, radians, bin, reach);
            if (sharpness > sharpest) {
                sharpest = sharpness;
                best = radians;
            }
        }
    };
    sweep(0.25F * degree, 60, 2, 25'000);
    sweep(0.05F * degree, 6, 1, 100'000);
    return best;
}

} // namespace

Ruling::Ruling(const cv::Mat1b& image) {
    constexpr std::size_t mostLines = 40;
    constexpr int slack = 2;
    // Letters and ridges have gaps along a row, and a line has none.
    cv::dilate(image, strength_, bar(7, 1));
    cv::morphologyEx(strength_, strength_, cv::MORPH_BLACKHAT, bar(1, 13));
    cv::Mat1b present(strength_ > faintestLine);
    cv::morphologyEx(present, present, cv::MORPH_OPEN, bar(25, 1));
    strength_.setTo(0, ~present);

    cv::Mat1i weights;
    cv::reduce(cv::Mat(cv::min(strength_, 60)), weights, 1, cv::REDUCE_SUM, CV_32S);
    std::vector<int> order(rows());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int row) { return weights(row); });
    for (const int row : order)
        if (weights(row) > 0 && longest_.size() < mostLines &&
            std::ranges::none_of(longest_, [&](int other) { return std::abs(other - row) <= slack; }))
            longest_.push_back(row);

    cv::dilate(present, present, bar(1, 2 * slack + 1));
    totals_.create(rows(), columns() + 1);
    for (int y = 0; y < rows(); ++y) {
        totals_(y, 0) = 0;
        for (int x = 0; x < columns(); ++x)
            totals_(y, x + 1) = totals_(y, x) + (present(y, x) != 0);
    }
}

int Ruling::covered(float row, float from, float to) const {
    const int y = cvRound(row);
    const auto total = [&](float x) { return totals_(y, std::clamp(cvRound(x), 0, columns())); };
    return y >= 0 && y < rows() ? total(to) - total(from) : 0;
}

std::optional<float> Ruling::middle(float row, float from, float to, int reach) const {
    const cv::Rect near = cv::Rect(cv::Point(cvRound(from), cvRound(row) - reach),
                                   cv::Point(cvRound(to), cvRound(row) + reach + 1)) &
                          cv::Rect(0, 0, columns(), rows());
    if (near.empty())
        return std::nullopt;
    cv::Mat1f profile;
    cv::reduce(strength_(near), profile, 1, cv::REDUCE_AVG, CV_32F);
    const int peak = static_cast<int>(std::max_element(profile.begin(), profile.end()) - profile.begin());
    if (profile(peak) < faintestLine)
        return std::nullopt;
    float weight = profile(peak), moment = 0;
    for (const int step : {-1, 1})
        for (int y = peak + step; y >= 0 && y < profile.rows && profile(y) > 0.15F * profile(peak);
             y += step) {
            weight += profile(y);
            moment += profile(y) * static_cast<float>(y - peak);
        }
    return static_cast<float>(near.y + peak) + moment / weight;
}

PageLines::PageLines(const GreyImage& page, std::optional<float> radians) {
    const auto [shorter, longer] = std::minmax({page.width(), page.height()});
    shrink = std::min(shorter, std::max({1, cvRound(shorter / 1000.0), cvCeil(longer / 3000.0)}));
    const GreyImage small = shrunkBy(page, shrink);
    frame = frameAround(small.width(), small.height(), radians ? *radians : findSkew(asMat(small)));
    const GreyImage upright = cutOut(small, frame);
    asMat(upright).copyTo(image);
    rulings = {Ruling(image), Ruling(cv::Mat1b(image.t()))};
}

} // namespace whorl
