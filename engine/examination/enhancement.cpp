#include "engine/examination/enhancement.h"

#include "engine/core/grid_mat.h"
#include "engine/core/job.h"
#include "engine/examination/notch.h"
#include "engine/extraction/extractor.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

void setLevels(Grid<float>& grey, double black, double white, double gamma) {
    const auto low = static_cast<float>(black), range = static_cast<float>(std::max(white - black, 0.01));
    for (float& value : grey.cells())
        value = std::clamp((value - low) / range, 0.0F, 1.0F);
    cv::Mat1f image = asMat(grey);
    if (gamma != 1)
        cv::pow(image, 1 / std::max(gamma, 0.01), image);
    image *= 255;
}

/// Close to a Gaussian, at a cost that does not grow with the radius.
cv::Mat1f localMean(const cv::Mat1f& image, int radius) {
    cv::Mat1f mean;
    cv::blur(image, mean, {radius | 1, radius | 1});
    cv::blur(mean, mean, {radius | 1, radius | 1});
    return mean;
}

void evenContrast(Grid<float>& grey, int radius, double strength) {
    cv::Mat1f image = asMat(grey);
    const cv::Mat1f detail = image - localMean(image, radius);
    cv::Mat1f deviation = localMean(detail.mul(detail), radius);
    // The floor keeps grain in empty areas from being raised to the level of ridges.
    cv::sqrt(deviation + 0.05 * cv::mean(deviation)[0] + 0.01, deviation);
    cv::addWeighted(image, 1 - strength, cv::Mat1f(detail / deviation), 58 * strength, 127.5 * strength,
                    image);
}

void blendRecoveredRidges(Grid<float>& grey, double ppi, double strength) {
    cv::Mat1f image = asMat(grey);
    if (std::max(image.cols, image.rows) * workingPpi / ppi > maxPrintSide)
        return;
    ExtractionStages stages;
    extractFeatures(toGrid<std::uint8_t>(image), ppi, {.mark = true, .stages = &stages});
    cv::Mat ridges;
    cv::resize(asMat(stages.enhanced), ridges, image.size(), 0, 0, cv::INTER_CUBIC);
    cv::addWeighted(image, 1 - strength, ridges, strength, 0, image, CV_32F);
}

void runStep(Grid<float>& grey, double ppi, const EnhancementStep& step) {
    const auto [first, second, third] = step.values;
    cv::Mat1f image = asMat(grey);
    switch (step.kind) {
    case StepKind::Levels:
        return setLevels(grey, first, second, third);
    case StepKind::LocalContrast:
        return evenContrast(grey, std::clamp(cvRound(first * ppi / 25.4), 3, 2001), second / 100);
    case StepKind::Invert:
        return cv::subtract(255, image, image);
    case StepKind::Mirror:
        return cv::flip(image, image, 1);
    case StepKind::Notch:
        return notchPeaks(grey, first / 100);
    case StepKind::RidgeFilter:
        return blendRecoveredRidges(grey, ppi, first / 100);
    case StepKind::Channel:
    case StepKind::Turn:
        break;
    }
}

} // namespace

Attitude attitudeOf(std::span<const EnhancementStep> steps) {
    Attitude attitude;
    for (const EnhancementStep& step : steps) {
        if (!step.enabled)
            continue;
        if (step.kind == StepKind::Invert)
            attitude.inverted = !attitude.inverted;
        else if (step.kind == StepKind::Turn)
            attitude.radians += static_cast<float>(step.values[0]) * pi / 180;
        else if (step.kind == StepKind::Mirror)
            attitude = {!attitude.mirrored, attitude.inverted, -attitude.radians};
    }
    return attitude;
}

std::optional<ColourChannel> channelOf(std::span<const EnhancementStep> steps) {
    std::optional<ColourChannel> channel;
    for (const EnhancementStep& step : steps)
        if (step.enabled && step.kind == StepKind::Channel)
            channel = static_cast<ColourChannel>(
                std::clamp(step.values[0], 0.0, static_cast<double>(ColourChannel::Yellow)));
    return channel;
}

GreyImage replaySteps(Grid<float> grey, double ppi, std::span<const EnhancementStep> steps, const Job& job) {
    if (grey.empty())
        return {};
    for (const EnhancementStep& step : steps) {
        job.throwIfCancelled();
        if (step.enabled)
            runStep(grey, ppi, step);
    }
    return toGrid<std::uint8_t>(asMat(grey));
}

GreyImage turnedImage(const GreyImage& image, float radians) {
    if (radians == 0)
        return image;
    const Point turn = unitVector(radians);
    const auto extent = [&](int along, int across) {
        return cvCeil(along * std::abs(turn.x) + across * std::abs(turn.y) - 0.01);
    };
    GreyImage sheet(extent(image.width(), image.height()), extent(image.height(), image.width()));
    const auto middle = [](const GreyImage& of) {
        return Point{(of.width() - 1) / 2.0F, (of.height() - 1) / 2.0F};
    };
    const Point shift = middle(sheet) - turned(middle(image), turn);
    cv::warpAffine(asMat(image), asMat(sheet), cv::Matx23d(turn.x, -turn.y, shift.x, turn.y, turn.x, shift.y),
                   {sheet.width(), sheet.height()}, cv::INTER_CUBIC, cv::BORDER_CONSTANT, 255);
    return sheet;
}

std::array<double, 2> usedLevels(const GreyImage& image) {
    std::array<std::size_t, 256> counts{};
    for (const std::uint8_t value : image.cells())
        ++counts[value];
    const std::size_t tail = image.cells().size() / 200;
    int black = 0, white = 255;
    for (std::size_t darker = counts[black]; darker <= tail && black < 254; darker += counts[black])
        ++black;
    for (std::size_t lighter = counts[white]; lighter <= tail && white > black + 1; lighter += counts[white])
        --white;
    return {static_cast<double>(black), static_cast<double>(white)};
}

} // namespace whorl
