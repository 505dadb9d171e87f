#include "engine/iris/segmentation/pyramid.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

namespace whorl {

Pyramid::Pyramid(BytePlane plane) {
    levels_.push_back(std::move(plane));
    while (std::min(levels_.back().cols, levels_.back().rows) >= smallestEyeSide) {
        BytePlane half;
        cv::pyrDown(levels_.back(), half);
        levels_.push_back(half);
    }
}

Pyramid::Reader::Reader(const Pyramid& pyramid, float spacing) {
    const float depth = std::clamp(std::log2(spacing), 0.0F, static_cast<float>(pyramid.levels() - 1));
    const int index = static_cast<int>(depth);
    fine_ = &pyramid.level(index);
    coarse_ = &pyramid.level(std::min(index + 1, pyramid.levels() - 1));
    scale_ = 1.0F / static_cast<float>(1 << index);
    blend_ = depth - static_cast<float>(index);
}

EyePlanes::EyePlanes(const EyeImage& image) {
    if (image.channels == 1) {
        red = green = Pyramid(asMat(image.bytes));
    } else {
        const auto channel = [pixels = cv::Mat(asMat(image.bytes)).reshape(3)](int index) {
            BytePlane plane;
            cv::extractChannel(pixels, plane, index);
            return Pyramid(plane);
        };
        red = channel(0);
        green = channel(1);
    }
    double darkest = 0, brightest = 0;
    cv::minMaxLoc(red.level(std::max(0, red.levels() - 2)), &darkest, &brightest);
    contrast = std::max(static_cast<float>(brightest - darkest) / 255, 0.1F);
}

std::vector<Point> directionsAround(int count) {
    std::vector<Point> directions(count);
    for (int index = 0; index < count; ++index)
        directions[index] = unitVector(2 * pi * static_cast<float>(index) / static_cast<float>(count));
    return directions;
}

float quantileOf(std::span<float> values, float share) {
    if (values.empty())
        return 0;
    const auto wanted = values.begin() + std::lround(share * static_cast<float>(values.size() - 1));
    std::nth_element(values.begin(), wanted, values.end());
    return *wanted;
}

} // namespace whorl
