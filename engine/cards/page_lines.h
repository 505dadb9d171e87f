#pragma once

#include "engine/core/cutout.h"
#include "engine/core/grid.h"

#include <opencv2/core.hpp>

#include <array>
#include <optional>

// Private to this folder, as it needs OpenCV.
namespace whorl {

/// The straight lines of one direction. Each row of its planes is one line's place.
class Ruling {
public:
    Ruling() = default;
    /// Finds the level lines of `image`.
    explicit Ruling(const cv::Mat1b& image);

    int rows() const { return strength_.rows; }
    int columns() const { return strength_.cols; }
    /// How much of this stretch has a line on it or close by. Parts beyond the image have none.
    int covered(float row, float from, float to) const;
    /// The rows with the longest lines.
    const std::vector<int>& longest() const { return longest_; }
    /// The middle of the darkest line within `reach` of this stretch.
    std::optional<float> middle(float row, float from, float to, int reach) const;

private:
    cv::Mat1b strength_;
    /// Running totals along each row.
    cv::Mat1w totals_;
    std::vector<int> longest_;
};

/// A page shrunk to about a thousand pixels and turned so that its lines are level and upright.
struct PageLines {
    /// Finds the turn unless it is given.
    explicit PageLines(const GreyImage& page, std::optional<float> radians = {});

    Point toPage(Point place) const { return rescaled(frame.toImage(place), shrink); }
    Point fromPage(Point place) const { return frame.toCut(rescaled(place, 1.0 / shrink)); }

    int shrink = 1;
    /// Of `image` within the shrunk page.
    Cutout frame;
    cv::Mat1b image;
    /// The level lines, by y; and the upright ones, by x.
    std::array<Ruling, 2> rulings;
};

} // namespace whorl
