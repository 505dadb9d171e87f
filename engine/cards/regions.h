#pragma once

#include "engine/core/features.h"

#include <opencv2/core.hpp>

#include <span>

// Masks of ridge cells, and who owns each part of one. Private to this folder, as it needs OpenCV.
namespace whorl {

inline constexpr float cellsPerInch = static_cast<float>(workingPpi) / ridgeCellSize;

/// 255 where the field has ridges.
cv::Mat1b maskOf(const RidgeField& field);

/// Erodes, dilates, opens or closes (cv::MORPH_…) with a disc this many cells across.
cv::Mat1b morphed(const cv::Mat1b& mask, int operation, int across);

/// Fills creases and small smudges, and drops what is too narrow for a finger, such as a row of lettering.
cv::Mat1b solidParts(const cv::Mat1b& mask);

/// Fills punch holes and smudges that lie wholly within a print.
cv::Mat1b withoutHoles(const cv::Mat1b& mask);

/// Each cell's distance from the edge of the mask, or of the plane.
cv::Mat1f depthWithin(const cv::Mat1b& mask);

struct RegionSeed {
    cv::Point cell;
    /// The region grows no further than this.
    cv::Rect limit;
};

/// Grows a region from each seed, deepest cells first, so that prints that touch are parted at their
/// narrowest. Returns each one's bounds.
std::vector<cv::Rect> growRegions(const cv::Mat1f& depth, std::span<const RegionSeed> seeds);

} // namespace whorl
