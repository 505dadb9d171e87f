#include "engine/cards/blocks.h"

#include "engine/cards/cutting.h"
#include "engine/cards/regions.h"
#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace whorl {
namespace {

/// How far over its lines a print is followed.
constexpr float overrunInches = 0.45F;
/// Of the smallest print, in cells.
constexpr float leastDepth = 6;

cv::Rect grown(const cv::Rect& box, int across, int down) {
    return {box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down};
}

/// The print area by ridge cells.
struct CardCells {
    cv::Mat1b ridges;
    cv::Mat1b greys;
};

template <class T>
T levelBelow(const cv::Mat_<T>& plane, double share) {
    std::vector<T> levels(plane.begin(), plane.end());
    const auto level =
        levels.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(levels.size()));
    std::ranges::nth_element(levels, level);
    return *level;
}

/// Takes the area at 250 ppi. Ridges have fine contrast all over, and lines and writing only along their
/// strokes.
CardCells measureCells(const GreyImage& area) {
    // In quarters of a grey level.
    constexpr int leastContrast = 8;
    cv::Mat1b fine;
    cv::GaussianBlur(asMat(area), fine, {5, 5}, 0);
    cv::absdiff(asMat(area), fine, fine);
    cv::Mat1b contrast;
    cv::medianBlur(asMat(shrunkBy(toGrid<std::uint8_t>(fine * 4), ridgeCellSize / 2)), contrast, 3);
    contrast = morphed(contrast, cv::MORPH_OPEN, 7);
    const int paper = levelBelow(contrast, 0.1), print = levelBelow(contrast, 0.87);
    return {cv::Mat1b(contrast > paper + std::max(leastContrast, (print - paper) * 3 / 10)),
            asMat(shrunkBy(area, ridgeCellSize / 2)).clone()};
}

cv::Point climbed(const cv::Mat1f& height, cv::Point cell) {
    for (;;) {
        const cv::Rect near = grown({cell, cv::Size(1, 1)}, 2, 2) & cv::Rect({}, height.size());
        cv::Point highest;
        cv::minMaxLoc(height(near), nullptr, nullptr, nullptr, &highest);
        if (height(near.tl() + highest) <= height(cell))
            return cell;
        cell = near.tl() + highest;
    }
}

cv::Rect middleOf(const cv::Rect& box) {
    return grown(box, -box.width / 6, -box.height / 6);
}

/// The deepest cell of a block's own print. A neighbour's print that runs in is deepest on its own side.
std::vector<cv::Point> seedOfFinger(const cv::Mat1f& depth, const cv::Rect& box) {
    const cv::Rect middle = middleOf(box);
    double deepest = 0;
    cv::Point cell;
    cv::minMaxLoc(depth(middle), nullptr, &deepest, nullptr, &cell);
    cell += middle.tl();
    const bool fillsMiddle = cv::countNonZero(depth(middle) > 1) > 0.45 * middle.area();
    if (deepest >= leastDepth && (fillsMiddle || box.contains(climbed(depth, cell))))
        return {cell};
    return {};
}

/// Going by what lies within the box, as a fingertip that runs over its line may be deepest beyond it.
std::vector<cv::Point> seedsOfFingers(const cv::Mat1f& depth, const cv::Rect& box) {
    constexpr float leastFingerDepth = 9;
    const cv::Mat1f within = depthWithin(depth(box) > 0);
    cv::Mat1f deepest;
    cv::dilate(within, deepest, cv::Mat1b(15, 15, 1));
    std::vector<cv::Point> seeds;
    cv::findNonZero((within >= deepest) & (within >= leastFingerDepth), seeds);
    for (cv::Point& seed : seeds)
        seed += box.tl();
    return seeds;
}

/// Ink without ridges is a print too, if a useless one. Writing is too thin to count, and a punch hole too
/// small.
bool isSmudged(const cv::Mat1b& greys, const cv::Mat1b& ridges, const cv::Rect& box, int paper) {
    constexpr float leastSquareInches = 0.15F;
    const cv::Rect middle = middleOf(box);
    const cv::Mat1b ink((greys(middle) < 0.75 * paper) & ~morphed(ridges, cv::MORPH_DILATE, 7)(middle));
    return static_cast<float>(cv::countNonZero(morphed(ink, cv::MORPH_OPEN, 9))) >
           leastSquareInches * cellsPerInch * cellsPerInch;
}

/// Moves a printed box's span until it holds the print's, and widens it if that is not enough.
std::pair<int, int> followed(int from, int to, int printFrom, int printTo) {
    const int shift = printFrom < from ? std::min(0, std::max(printFrom - from, printTo - to))
                                       : std::max(0, std::min(printTo - to, printFrom - from));
    return {std::min(from + shift, printFrom), std::max(to + shift, printTo)};
}

cv::Rect boxFor(const cv::Rect& printed, const cv::Rect& print, std::span<const cv::Rect> prints) {
    constexpr int margin = 2;
    const cv::Rect own = grown(print, margin, margin);
    auto [left, right] = followed(printed.x, printed.br().x, own.x, own.br().x);
    const auto [top, bottom] = followed(printed.y, printed.br().y, own.y, own.br().y);
    for (const cv::Rect& other : prints) {
        const int beside = std::min(other.br().y, own.br().y) - std::max(other.y, own.y);
        if (other.empty() || other == print || 2 * beside < std::min(other.height, own.height))
            continue;
        if (other.x < print.x)
            left = std::max(left, std::min(other.br().x, own.x));
        else
            right = std::min(right, std::max(other.x, own.br().x));
    }
    return {left, top, right - left, bottom - top};
}

} // namespace

CardBox printArea(const CardLayout& layout) {
    cv::Rect2f all;
    for (const auto& [position, box] : layout.blocks)
        all |= cv::Rect2f(box.left - overrunInches, box.top - overrunInches, box.width + 2 * overrunInches,
                          box.height + 2 * overrunInches);
    all &= cv::Rect2f(0, 0, layout.width, layout.height);
    return {all.x, all.y, all.width, all.height};
}

std::vector<BlockCut> cutBlocks(const GreyImage& page, const CardLayout& layout,
                                const CardPlacement& placement) {
    const CardBox area = printArea(layout);
    const CardCells cells = measureCells(viewOf(page, placement.cutOf(area), workingPpi / 2 / placement.ppi));
    const cv::Rect whole({}, cells.ridges.size());
    const cv::Mat1b ridges = solidParts(cells.ridges);
    cv::Mat1f depth = depthWithin(withoutHoles(ridges));
    cv::Mat1f smoothDepth;
    cv::GaussianBlur(depth, smoothDepth, {}, 2);
    smoothDepth.setTo(0, depth == 0);

    std::vector<cv::Rect> printed;
    std::vector<RegionSeed> seeds;
    std::vector<std::size_t> owners;
    const auto inCells = [](float inches) { return cvRound(inches * cellsPerInch); };
    for (const auto& [position, box] : layout.blocks) {
        printed.push_back(whole & cv::Rect(inCells(box.left - area.left), inCells(box.top - area.top),
                                           inCells(box.width), inCells(box.height)));
        const auto findSeeds = isSlap(position) ? seedsOfFingers : seedOfFinger;
        for (const cv::Point cell : findSeeds(smoothDepth, printed.back())) {
            seeds.push_back({cell, grown(printed.back(), inCells(overrunInches), inCells(overrunInches))});
            owners.push_back(printed.size() - 1);
        }
    }
    std::vector<cv::Rect> prints(printed.size());
    const std::vector<cv::Rect> regions = growRegions(smoothDepth, seeds);
    for (std::size_t seed = 0; seed < seeds.size(); ++seed)
        prints[owners[seed]] |= regions[seed];

    const int paper = levelBelow(cells.greys, 0.75);
    std::vector<BlockCut> cuts;
    for (std::size_t index = 0; index < printed.size(); ++index) {
        const cv::Rect& print = prints[index];
        // Without a print of its own, a box still draws back from its neighbours'.
        const cv::Rect core = grown(printed[index], -printed[index].width / 3, -printed[index].height / 6);
        const cv::Rect2f cut(boxFor(printed[index], print.empty() ? core : print, prints) & whole);
        const CardBox box{area.left + cut.x / cellsPerInch, area.top + cut.y / cellsPerInch,
                          cut.width / cellsPerInch, cut.height / cellsPerInch};
        const bool large =
            !print.empty() && static_cast<float>(cv::countNonZero(depth(print & printed[index]) > 3)) >
                                  0.3F * cellsPerInch * cellsPerInch;
        cuts.push_back({onWholePixels(placement.cutOf(box)),
                        large || isSmudged(cells.greys, ridges, printed[index], paper)});
    }
    return cuts;
}

bool showsPrint(const RidgeField& field) {
    constexpr float leastSquareInches = 0.06F;
    if (field.empty())
        return false;
    const cv::Mat1b ridges = solidParts(maskOf(field));
    return static_cast<float>(cv::countNonZero(ridges(middleOf({{}, ridges.size()})))) >=
           leastSquareInches * cellsPerInch * cellsPerInch;
}

} // namespace whorl
