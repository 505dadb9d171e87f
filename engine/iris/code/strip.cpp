#include "engine/iris/code/strip.h"

#include "engine/iris/code/iris_code.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

const cv::Size stripSize(codeColumns, 2 * codeRows);

Strip sampledStrip(const EyePlanes& eye, const IrisOutline& outline) {
    // Four samples a cell, so that fine texture averages out and does not alias.
    static const std::vector<Point> directions = directionsAround(2 * stripSize.width);
    const float spacing = std::exp2(std::floor(std::log2(outline.limbus.radius / 85)));
    const Pyramid::Reader red(eye.red, spacing), green(eye.green, spacing);
    const bool inColour = eye.inColour();
    Strip strip{FloatPlane(stripSize, 0.0F), BytePlane(stripSize, 255)};
    for (int column = 0; column < 2 * stripSize.width; ++column) {
        const Point inner = outline.pupil.towards(directions[column]);
        const Point step = (outline.limbus.towards(directions[column]) - inner) * (0.5F / stripSize.height);
        for (int row = 0; row < 2 * stripSize.height; ++row) {
            const Point place = inner + step * (static_cast<float>(row) + 0.5F);
            strip.grey(row / 2, column / 2) +=
                (inColour ? 0.6F * red(place) + 0.4F * green(place) : red(place)) / 4;
            if (row % 2 == 1 && column % 2 == 0 && !(eye.red.contains(place) && outline.betweenLids(place)))
                strip.mask(row / 2, column / 2) = 0;
        }
    }
    return strip;
}

struct Outliers {
    BytePlane dark;
    BytePlane bright;
};

/// What is far darker or brighter than the iris is at that depth.
Outliers outliersOf(const Strip& strip) {
    std::vector<float> usual(stripSize.height), deviations, shown;
    for (int row = 0; row < stripSize.height; ++row) {
        shown.clear();
        for (int column = 0; column < stripSize.width; ++column)
            if (strip.mask(row, column) != 0)
                shown.push_back(strip.grey(row, column));
        usual[row] = quantileOf(shown, 0.5F);
        for (const float grey : shown)
            deviations.push_back(std::abs(grey - usual[row]));
    }
    const float deviation = 1.48F * quantileOf(deviations, 0.5F) + 1;
    Outliers outliers{BytePlane(stripSize), BytePlane(stripSize)};
    for (int row = 0; row < stripSize.height; ++row) {
        cv::compare(strip.grey.row(row), usual[row] - std::max(3 * deviation, 0.4F * usual[row]),
                    outliers.dark.row(row), cv::CMP_LT);
        cv::compare(strip.grey.row(row), usual[row] + std::max(4 * deviation, 0.35F * usual[row]),
                    outliers.bright.row(row), cv::CMP_GT);
    }
    return outliers;
}

void maskLashesAndGlints(Strip& strip) {
    const auto [dark, bright] = outliersOf(strip);
    BytePlane suspect;
    cv::dilate(dark | bright, suspect, cv::Mat());
    // A lash hangs from a lid or comes in from outside; a dark patch that stands alone is a crypt, and stays.
    cv::Mat_<int> patches;
    std::vector<bool> hidden(cv::connectedComponents(suspect | ~strip.mask, patches));
    for (int row = 0; row < stripSize.height; ++row)
        for (int column = 0; column < stripSize.width; ++column)
            if (strip.mask(row, column) == 0 || bright(row, column) != 0 || row == stripSize.height - 1)
                hidden[patches(row, column)] = true;
    hidden[0] = false;
    for (int row = 0; row < stripSize.height; ++row)
        for (int column = 0; column < stripSize.width; ++column)
            strip.mask(row, column) = hidden[patches(row, column)] ? 0 : 255;
}

} // namespace

Strip unwrapIris(const EyePlanes& eye, const IrisOutline& outline) {
    Strip strip = sampledStrip(eye, outline);
    maskLashesAndGlints(strip);
    return strip;
}

} // namespace whorl
