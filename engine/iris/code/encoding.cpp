#include "engine/iris/code/encoding.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

/// In columns.
constexpr std::array wavelengths{8.0F, 22.0F};
/// The weakest answers flip with the noise, and the strongest are mostly lashes that escaped the mask.
constexpr float fragileShare = 0.15F, glaringShare = 0.03F;
/// In grey levels. Under it an answer is the rounding of an even surface.
constexpr float leastAnswer = 0.02F;

FloatPlane bell(float deviation) {
    return cv::getGaussianKernel(2 * cvCeil(2.6 * deviation) + 1, deviation, CV_32F);
}

/// The strip's two ends meet.
FloatPlane filteredAround(const FloatPlane& plane, const FloatPlane& around, const FloatPlane& outwards) {
    const int margin = around.rows / 2;
    FloatPlane wrapped;
    cv::copyMakeBorder(plane, wrapped, 0, 0, margin, margin, cv::BORDER_WRAP);
    cv::sepFilter2D(wrapped, wrapped, CV_32F, around, outwards, {-1, -1}, 0, cv::BORDER_REFLECT);
    return wrapped.colRange(margin, margin + plane.cols);
}

FloatPlane gaborKernel(float wavelength, bool odd) {
    const FloatPlane envelope = bell(0.3F * wavelength);
    FloatPlane kernel(envelope.size());
    const int middle = kernel.rows / 2;
    for (int tap = 0; tap < kernel.rows; ++tap) {
        const Point wave = unitVector(2 * pi * static_cast<float>(tap - middle) / wavelength);
        kernel(tap) = envelope(tap) * (odd ? wave.y : wave.x);
    }
    return kernel - envelope * cv::sum(kernel)[0];
}

void addSigns(IrisCode& code, int filter, const FloatPlane& answers, const BytePlane& shown) {
    std::vector<float> strengths;
    for (int row = 0; row < codeRows; ++row)
        for (int column = 0; column < codeColumns; ++column)
            if (shown(row, column) == 255)
                strengths.push_back(std::abs(answers(row, column)));
    const float least = std::max(quantileOf(strengths, fragileShare), leastAnswer);
    const float most = quantileOf(strengths, 1 - glaringShare);
    for (int row = 0; row < codeRows; ++row)
        for (int column = 0; column < codeColumns; ++column) {
            const float answer = answers(row, column), strength = std::abs(answer);
            const bool trusted = shown(row, column) == 255 && strength > least && strength <= most;
            code.bits[column] |= std::uint64_t{answer > 0} << (row * bitsPerCell + filter);
            code.mask[column] |= std::uint64_t{trusted} << (row * bitsPerCell + filter);
        }
}

/// The sum of the squared correlations of a bit with its neighbours, one step of `columns` and `rows` apart.
float correlationLength(const IrisCode& code, int columns, int rows) {
    float sum = 1;
    for (int steps = 1; steps <= 5; ++steps) {
        const int shift = steps * rows * bitsPerCell;
        int compared = 0, differing = 0;
        for (int column = 0; column < codeColumns; column += 2) {
            const int other = (column + steps * columns) % codeColumns;
            const std::uint64_t shown = code.mask[column] & code.mask[other] >> shift;
            compared += std::popcount(shown);
            differing += std::popcount(shown & (code.bits[column] ^ code.bits[other] >> shift));
        }
        const float correlation =
            static_cast<float>(compared - 2 * differing) / static_cast<float>(compared + 1);
        sum += 2 * correlation * correlation;
    }
    return sum;
}

} // namespace

FloatPlane reliefOf(const Strip& strip) {
    FloatPlane shown;
    strip.mask.convertTo(shown, CV_32F, 1.0 / 255);
    const FloatPlane around = bell(8), outwards = bell(3);
    const FloatPlane sum = filteredAround(strip.grey.mul(shown), around, outwards);
    const FloatPlane weight = filteredAround(shown, around, outwards) + 1e-6F;
    return FloatPlane(strip.grey - sum / weight).mul(shown);
}

IrisCode encodeStrip(const Strip& strip) {
    const cv::Size size(codeColumns, codeRows);
    FloatPlane relief = reliefOf(strip);
    cv::GaussianBlur(relief, relief, {1, 5}, 0, 0.7, cv::BORDER_REFLECT);
    cv::resize(relief, relief, size, 0, 0, cv::INTER_AREA);
    BytePlane shown;
    cv::resize(strip.mask, shown, size, 0, 0, cv::INTER_AREA);
    IrisCode code;
    for (int filter = 0; filter < bitsPerCell; ++filter) {
        const FloatPlane kernel = gaborKernel(wavelengths[filter / 2], filter % 2 == 1);
        addSigns(code, filter, filteredAround(relief, kernel, FloatPlane(1, 1, 1.0F)), shown);
    }
    code.redundancy = correlationLength(code, 2, 0) * correlationLength(code, 0, 1);
    return code;
}

} // namespace whorl
