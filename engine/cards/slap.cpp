#include "engine/cards/slap.h"

#include "engine/cards/cutting.h"
#include "engine/cards/regions.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace whorl {
namespace {

// Fingertips are sought on a grid of two ridge cells a side, 31 to the inch.
constexpr int tipGrid = 2;
constexpr int tipWidth = 13, tipHeight = 19;
constexpr int closestTips = 14;
constexpr float leastTip = 0.25F;

cv::Mat seenFrom(const Cutout& frame, const cv::Mat& plane) {
    const Point step = unitVector(frame.radians), origin = frame.toImage({});
    cv::Mat view;
    cv::warpAffine(plane, view, cv::Matx23d(step.x, -step.y, origin.x, step.y, step.x, origin.y),
                   {frame.width, frame.height}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
    return view;
}

/// How much each place looks like a fingertip if the fingers point up. The planes are the mask and, within
/// it, the cosine and sine of twice the ridges' angle.
cv::Mat1f tipLikeness(const cv::Mat3f& planes) {
    cv::Mat3d totals;
    cv::integral(planes, totals, CV_64F);
    const auto mean = [&](int x, int y, int width, int height) {
        const cv::Rect box =
            cv::Rect(x - width / 2, y - height / 2, width, height) & cv::Rect({}, planes.size());
        return (totals(box.br()) + totals(box.tl()) - totals(box.y, box.br().x) - totals(box.br().y, box.x)) /
               (width * height);
    };
    cv::Mat1f likeness(planes.size(), 0.0F);
    for (int y = 0; y < planes.rows; ++y)
        for (int x = 0; x < planes.cols; ++x) {
            if (planes(y, x)[0] < 0.5F)
                continue;
            const cv::Vec3d tip = mean(x, y, tipWidth, tipHeight);
            // A lower joint has straight ridges, and more of the finger above it.
            const double curved = std::min(1.0, (1 - std::hypot(tip[1], tip[2]) / (tip[0] + 1e-6)) / 0.3);
            const double above = mean(x, y - 32, 9, 28)[0];
            const double beside = mean(x - 12, y, 3, 31)[0] + mean(x + 12, y, 3, 31)[0];
            const double along = mean(x, y, 9, 31)[0];
            likeness(y, x) = static_cast<float>(tip[0] * (0.45 + 0.45 * curved) + 0.15 * along - 0.4 * above -
                                                0.15 * beside);
        }
    return likeness;
}

struct TipRow {
    float merit = 0;
    std::vector<cv::Point> tips;
};

/// The likeliest tips, up to `most`, that stand side by side.
TipRow bestTipRow(const cv::Mat1f& likeness, std::size_t most) {
    // best[x] is the best row that ends at or before column x.
    std::vector<TipRow> best(likeness.cols);
    std::vector<cv::Point> peaks(likeness.cols);
    for (int x = 0; x < likeness.cols; ++x) {
        cv::minMaxLoc(likeness.col(x), nullptr, nullptr, nullptr, &peaks[x]);
        peaks[x].x = x;
    }
    const auto standsOut = [&](cv::Point peak) {
        double highest = 0;
        cv::minMaxLoc(likeness(cv::Rect(peak.x - 4, peak.y - 6, 9, 13) & cv::Rect({}, likeness.size())),
                      nullptr, &highest);
        return likeness(peak) >= leastTip && likeness(peak) >= highest;
    };
    for (std::size_t count = 0; count < most; ++count) {
        std::vector<TipRow> longer(likeness.cols);
        for (int x = 0; x < likeness.cols; ++x) {
            if (x > 0)
                longer[x] = longer[x - 1];
            TipRow row = x >= closestTips ? best[x - closestTips] : TipRow();
            // Cubed, so that with a finger absent three plain tips beat four doubtful ones at another angle.
            row.merit += std::pow(likeness(peaks[x]), 3.0F);
            row.tips.push_back(peaks[x]);
            if (row.merit > longer[x].merit && standsOut(peaks[x]))
                longer[x] = std::move(row);
        }
        best = std::move(longer);
    }
    return best.back();
}

cv::Mat3f tipPlanes(const RidgeField& field, const cv::Mat1b& mask) {
    cv::Mat3f planes(mask.size(), cv::Vec3f());
    for (int y = 0; y < mask.rows; ++y)
        for (int x = 0; x < mask.cols; ++x)
            if (mask(y, x) != 0) {
                const Point flow = field(x, y).quality > 0 ? unitVector(2 * field(x, y).radians()) : Point();
                planes(y, x) = {1, flow.x, flow.y};
            }
    cv::resize(planes, planes, {}, 1.0 / tipGrid, 1.0 / tipGrid, cv::INTER_AREA);
    return planes;
}

} // namespace

std::vector<Position> fingersIn(Position slap) {
    using enum Position;
    switch (slap) {
    case PlainRightFour:
        return {RightIndex, RightMiddle, RightRing, RightLittle};
    case PlainLeftFour:
        return {LeftLittle, LeftRing, LeftMiddle, LeftIndex};
    case PlainThumbs:
        return {LeftThumb, RightThumb};
    default:
        return {};
    }
}

std::vector<Cutout> splitSlap(const RidgeField& field, std::size_t most, double ppi) {
    if (std::min(field.width(), field.height()) < tipWidth * tipGrid)
        return {};
    const cv::Mat1b mask = withoutHoles(morphed(solidParts(maskOf(field)), cv::MORPH_CLOSE, 3));
    const cv::Mat3f planes = tipPlanes(field, mask);
    TipRow best;
    Cutout bestFrame;
    for (int step = -6; step <= 6; ++step) {
        const Cutout frame = frameAround(planes.cols, planes.rows, static_cast<float>(step) * (pi / 24));
        TipRow row = bestTipRow(tipLikeness(seenFrom(frame, planes)), most);
        row.merit *= 1 - 0.1F * frame.radians * frame.radians;
        if (row.merit > best.merit) {
            best = std::move(row);
            bestFrame = frame;
        }
    }

    const Cutout frame = frameAround(mask.cols, mask.rows, bestFrame.radians);
    std::vector<RegionSeed> seeds;
    for (const cv::Point tip : best.tips) {
        const Point inField =
            rescaled(bestFrame.toImage({static_cast<float>(tip.x), static_cast<float>(tip.y)}), tipGrid);
        const cv::Point cell(cvRound(frame.toCut(inField).x), cvRound(frame.toCut(inField).y));
        seeds.push_back({cell, {cell.x - 30, cell.y - 44, 61, 82}});
    }
    std::vector<Cutout> fingers;
    const double scale = ridgeCellSize * ppi / workingPpi;
    for (const cv::Rect& region : growRegions(depthWithin(seenFrom(frame, mask) > 64), seeds)) {
        constexpr int margin = 4;
        const Point middle{region.x + (region.width - 1) / 2.0F, region.y + (region.height - 1) / 2.0F};
        if (!region.empty())
            fingers.push_back({rescaled(frame.toImage(middle), scale), frame.radians,
                               cvRound((region.width + margin) * scale),
                               cvRound((region.height + margin) * scale)});
    }
    return fingers;
}

} // namespace whorl
