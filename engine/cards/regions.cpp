#include "engine/cards/regions.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <queue>

namespace whorl {

cv::Mat1b maskOf(const RidgeField& field) {
    // Paper, lines and writing often pass for ridges, but never for clear ones.
    constexpr int leastQuality = 32;
    cv::Mat1b mask(field.height(), field.width());
    std::ranges::transform(field.cells(), mask.begin(), &RidgeCell::quality);
    cv::blur(mask, mask, {3, 3});
    mask = mask > leastQuality;
    return mask;
}

cv::Mat1b morphed(const cv::Mat1b& mask, int operation, int across) {
    cv::Mat1b result;
    cv::morphologyEx(mask, result, operation, cv::getStructuringElement(cv::MORPH_ELLIPSE, {across, across}));
    return result;
}

cv::Mat1b solidParts(const cv::Mat1b& mask) {
    return morphed(morphed(mask, cv::MORPH_CLOSE, 3), cv::MORPH_OPEN, 9);
}

cv::Mat1b withoutHoles(const cv::Mat1b& mask) {
    constexpr int largestHole = 400;
    cv::Mat1i labels, statistics;
    cv::Mat centres;
    cv::connectedComponentsWithStats(~mask, labels, statistics, centres, 4);
    cv::Mat1b filled(mask.size());
    std::transform(labels.begin(), labels.end(), filled.begin(), [&](int label) {
        return label == 0 || statistics(label, cv::CC_STAT_AREA) <= largestHole ? 255 : 0;
    });
    return filled;
}

cv::Mat1f depthWithin(const cv::Mat1b& mask) {
    cv::Mat1b framed;
    cv::copyMakeBorder(mask, framed, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
    cv::Mat1f depth;
    cv::distanceTransform(framed, depth, cv::DIST_L2, cv::DIST_MASK_5);
    return depth(cv::Rect({1, 1}, mask.size())).clone();
}

std::vector<cv::Rect> growRegions(const cv::Mat1f& depth, std::span<const RegionSeed> seeds) {
    struct Step {
        float depth;
        /// Among equals the earlier goes first, so that regions share a plateau.
        int order;
        cv::Point cell;
        std::size_t seed;

        bool operator<(const Step& other) const {
            return depth != other.depth ? depth < other.depth : order > other.order;
        }
    };
    std::priority_queue<Step> front;
    std::vector<cv::Rect> bounds(seeds.size());
    cv::Mat1b taken(depth.size(), 0);
    int order = 0;
    const auto take = [&](cv::Point cell, std::size_t seed) {
        if (!(seeds[seed].limit & cv::Rect({}, depth.size())).contains(cell) || taken(cell) != 0 ||
            depth(cell) <= 0)
            return;
        taken(cell) = 1;
        bounds[seed] |= cv::Rect(cell, cv::Size(1, 1));
        front.push({depth(cell), order++, cell, seed});
    };
    for (std::size_t seed = 0; seed < seeds.size(); ++seed)
        take(seeds[seed].cell, seed);
    while (!front.empty()) {
        const Step step = front.top();
        front.pop();
        for (const cv::Point side : {cv::Point(1, 0), cv::Point(-1, 0), cv::Point(0, 1), cv::Point(0, -1)})
            take(step.cell + side, step.seed);
    }
    return bounds;
}

} // namespace whorl
