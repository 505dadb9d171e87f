#include "engine/cards/cut_features.h"

#include "engine/cards/regions.h"
#include "engine/core/grid_mat.h"
#include "engine/extraction/extractor.h"
#include "engine/extraction/pattern_class.h"
#include "engine/extraction/quality.h"
#include "engine/extraction/resample.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace whorl {
namespace {

/// The mean grey of each stretch of the image along one direction: by offset across it, then by stretch.
class StretchMeans {
public:
    static constexpr int stretchPixels = 64;

    StretchMeans(const GreyImage& image, Point along)
        : along_(along), reach_(cvCeil(std::hypot(image.width(), image.height()) / 2) + 1) {
        middle_ = {image.width() / 2.0F, image.height() / 2.0F};
        means_.create(2 * reach_, 2 * reach_ / stretchPixels + 1);
        for (int offset = 0; offset < means_.rows; ++offset)
            for (int stretch = 0; stretch < means_.cols; ++stretch)
                means_(offset, stretch) = measure(image, offset, stretch);
    }

    int offsets() const { return means_.rows; }
    int stretches() const { return means_.cols; }
    Point place(int offset, int distance) const {
        return middle_ +
               turned({static_cast<float>(distance - reach_), static_cast<float>(offset - reach_)}, along_);
    }

    /// How much darker than both sides the stretch is; nothing beyond the image. The sides are a ridge's
    /// period wide, so that ridges cancel out of them.
    std::optional<float> darkness(int offset, int stretch) const {
        constexpr int nearest = 5, width = 9;
        if (means_(offset, stretch) < 0)
            return std::nullopt;
        float darkerSide = 255;
        for (const int side : {-1, 1}) {
            float sum = 0;
            for (int step = nearest; step < nearest + width; ++step) {
                const int other = offset + side * step;
                sum += other >= 0 && other < offsets() && means_(other, stretch) >= 0 ? means_(other, stretch)
                                                                                      : 255;
            }
            darkerSide = std::min(darkerSide, sum / width);
        }
        return 1 - means_(offset, stretch) / std::max(darkerSide, 1.0F);
    }

private:
    float measure(const GreyImage& image, int offset, int stretch) const {
        constexpr int samples = 16, step = stretchPixels / samples;
        const Point from = place(offset, stretch * stretchPixels), stride = along_ * step;
        const auto within = [&](Point at) {
            return at.x >= 0 && at.y >= 0 && at.x < image.width() - 1 && at.y < image.height() - 1;
        };
        if (!within(from) || !within(from + stride * samples))
            return -1;
        int sum = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const Point at = from + stride * static_cast<float>(sample);
            sum += image(cvRound(at.x), cvRound(at.y));
        }
        return static_cast<float>(sum) / samples;
    }

    Point along_;
    Point middle_;
    int reach_;
    cv::Mat1f means_;
};

/// Draws the lines that run in this direction for longer than any ridge stays straight.
void markFormLines(const GreyImage& image, Point along, cv::Mat1b& lines) {
    constexpr float leastDarkness = 0.18F;
    constexpr int surelyLine = 6, shortestLine = 3;
    const StretchMeans means(image, along);
    for (int offset = 0; offset < means.offsets(); ++offset) {
        int first = 0, run = 0, within = 0;
        const auto finish = [&](bool atEdge) {
            // A shorter one must cross the whole image.
            if (run >= surelyLine || (atEdge && run >= shortestLine && run == within)) {
                const Point from = means.place(offset, (first - 1) * StretchMeans::stretchPixels);
                const Point to = means.place(offset, (first + run + 1) * StretchMeans::stretchPixels);
                cv::line(lines, {cvRound(from.x), cvRound(from.y)}, {cvRound(to.x), cvRound(to.y)}, 255, 2);
            }
            run = 0;
        };
        for (int stretch = 0; stretch < means.stretches(); ++stretch) {
            const std::optional<float> darkness = means.darkness(offset, stretch);
            if (!darkness)
                continue;
            ++within;
            if (*darkness < leastDarkness)
                finish(false);
            else if (run++ == 0)
                first = stretch;
        }
        finish(true);
    }
}

/// Gives the lines the grey around them, over which the ridge filter then carries the ridges.
void paintOut(GreyImage& image, const cv::Mat1b& lines) {
    constexpr int reach = 7;
    const cv::Mat1b pixels = asMat(image);
    std::vector<cv::Point> places;
    cv::findNonZero(lines, places);
    for (const cv::Point place : places) {
        int sum = 0, count = 0;
        for (int y = place.y - reach; y <= place.y + reach; y += 2)
            for (int x = place.x - reach; x <= place.x + reach; x += 2)
                if (image.contains(x, y) && lines(y, x) == 0) {
                    sum += pixels(y, x);
                    ++count;
                }
        if (count > 0)
            image(place.x, place.y) = sum / count;
    }
}

/// The cells of even discs, black or white by the scanner's lid, and of their rims.
cv::Mat1b punchHoles(const GreyImage& image, cv::Size cells) {
    constexpr int evenRange = 24;
    cv::Mat1b even(cells, 0);
    for (int row = 0; row < image.height() / ridgeCellSize; ++row)
        for (int column = 0; column < image.width() / ridgeCellSize; ++column) {
            std::uint8_t least = 255, most = 0;
            for (int y = 0; y < ridgeCellSize; ++y)
                for (const std::uint8_t grey :
                     std::span(image.row(row * ridgeCellSize + y) + column * ridgeCellSize, ridgeCellSize)) {
                    least = std::min(least, grey);
                    most = std::max(most, grey);
                }
            even(row, column) = most - least < evenRange && (most < 70 || least > 215) ? 255 : 0;
        }
    return morphed(morphed(even, cv::MORPH_OPEN, 9), cv::MORPH_DILATE, 5);
}

/// Drops the parts that lie along the border, but for the largest.
cv::Mat1b withoutNeighbours(const cv::Mat1b& mask) {
    constexpr double borderCells = 10;
    cv::Mat1i labels, statistics;
    cv::Mat1d centres;
    const int count = cv::connectedComponentsWithStats(mask, labels, statistics, centres, 4);
    int largest = 0;
    for (int label = 1; label < count; ++label)
        largest = std::max(largest, statistics(label, cv::CC_STAT_AREA));
    const cv::Rect2d inner(borderCells, borderCells, mask.cols - 2 * borderCells,
                           mask.rows - 2 * borderCells);
    cv::Mat1b kept = mask.clone();
    for (int label = 1; label < count; ++label)
        if (statistics(label, cv::CC_STAT_AREA) < largest &&
            !inner.contains({centres(label, 0), centres(label, 1)}))
            kept.setTo(0, labels == label);
    return kept;
}

} // namespace

PrintFeatures extractCutFeatures(const GreyImage& image, double ppi, float lean) {
    constexpr int lineClearance = 4;
    GreyImage working = toWorkingScale(image, ppi);
    if (working.empty())
        return {};
    cv::Mat1b lines(working.height(), working.width(), std::uint8_t{0});
    for (const float radians : {-lean, pi / 2 - lean})
        markFormLines(working, unitVector(radians), lines);
    paintOut(working, lines);
    PrintFeatures features = extractFeatures(working, workingPpi);

    const cv::Mat1b ridges = maskOf(features.field);
    const cv::Mat1b print = withoutHoles(morphed(withoutNeighbours(solidParts(ridges)), cv::MORPH_CLOSE, 15));
    const cv::Mat1b own(morphed(print, cv::MORPH_DILATE, 5) & ~punchHoles(working, ridges.size()));
    asMat(features.phase).setTo(0, ~own);
    for (int y = 0; y < own.rows; ++y)
        for (int x = 0; x < own.cols; ++x)
            if (own(y, x) == 0)
                features.field(x, y) = {};
    const auto isForeign = [&](const auto& point) {
        return ridgeCellAt(features.field, point.position).quality == 0;
    };
    std::erase_if(features.singularPoints, isForeign);
    std::erase_if(features.minutiae, [&](const Minutia& minutia) {
        const cv::Rect near(cvRound(minutia.position.x) - lineClearance,
                            cvRound(minutia.position.y) - lineClearance, 2 * lineClearance + 1,
                            2 * lineClearance + 1);
        return isForeign(minutia) || cv::countNonZero(lines(near & cv::Rect({}, lines.size()))) > 0;
    });
    features.pattern = classifyPattern(features);
    features.quality = printQuality(features);
    return features;
}

} // namespace whorl
