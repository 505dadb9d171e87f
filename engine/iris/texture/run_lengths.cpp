#include "engine/iris/texture/run_lengths.h"

#include <opencv2/core.hpp>

#include <numeric>

namespace whorl {
namespace {

constexpr int runLevels = 8, runBands = 4;

/// From 1 to runLevels, each as common as the others so that exposure does not count; 0 where masked.
GreyImage levelsOf(const GreyImage& strip, const GreyImage& mask) {
    std::array<int, 257> darker{};
    for (std::size_t cell = 0; cell < strip.cells().size(); ++cell)
        darker[strip.cells()[cell] + 1] += mask.cells()[cell] != 0;
    std::partial_sum(darker.begin(), darker.end(), darker.begin());
    GreyImage levels(strip.width(), strip.height());
    for (std::size_t cell = 0; cell < strip.cells().size(); ++cell)
        if (mask.cells()[cell] != 0)
            levels.cells()[cell] = 1 + runLevels * darker[strip.cells()[cell]] / darker.back();
    return levels;
}

void addRunMeasures(std::vector<float>& features, const GreyImage& levels, int top, int bottom,
                    cv::Point step) {
    const auto levelAt = [&](cv::Point cell) {
        return cell.y >= top && cell.y < bottom && levels.contains(cell.x, cell.y) ? levels(cell.x, cell.y)
                                                                                   : 0;
    };
    std::vector<float> ofLevel(runLevels + 1), ofLength(levels.width() + 1);
    float runs = 0, cells = 0;
    for (int y = top; y < bottom; ++y)
        for (int x = 0; x < levels.width(); ++x) {
            const cv::Point start(x, y);
            const int level = levelAt(start);
            if (level == 0 || levelAt(start - step) == level)
                continue;
            int run = 1;
            while (levelAt(start + step * run) == level)
                ++run;
            ++ofLevel[level];
            ++ofLength[run];
            ++runs;
            cells += static_cast<float>(run);
        }
    for (const std::vector<float>* counts : {&ofLength, &ofLevel}) {
        float low = 0, high = 0, unevenness = 0;
        for (std::size_t index = 1; index < counts->size(); ++index) {
            const float share = (*counts)[index] / std::max(runs, 1.0F);
            const auto square = static_cast<float>(index * index);
            low += share / square;
            high += share * square;
            unevenness += share * share;
        }
        features.insert(features.end(), {low, high, unevenness});
    }
    features.push_back(runs / std::max(cells, 1.0F));
}

} // namespace

std::vector<float> runLengthFeatures(const GreyImage& strip, const GreyImage& mask) {
    const GreyImage levels = levelsOf(strip, mask);
    const int rows = strip.height() / runBands;
    std::vector<float> features;
    for (int band = 0; band < runBands; ++band)
        for (const cv::Point& step : {cv::Point(1, 0), cv::Point(1, 1), cv::Point(0, 1), cv::Point(-1, 1)})
            addRunMeasures(features, levels, band * rows, (band + 1) * rows, step);
    return features;
}

double runLengthLikeness(std::span<const float> query, std::span<const float> known) {
    double difference = 0;
    for (std::size_t index = 0; index < query.size(); ++index)
        difference += std::abs(query[index] - known[index]) / (query[index] + known[index] + 1e-9);
    return 1 / (difference / static_cast<double>(query.size()) + 0.002);
}

} // namespace whorl
