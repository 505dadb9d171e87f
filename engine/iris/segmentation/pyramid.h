#pragma once

#include "engine/core/eye_image.h"
#include "engine/core/geometry.h"

#include <opencv2/core.hpp>

// Private to this library, as it needs OpenCV.
namespace whorl {

using BytePlane = cv::Mat_<std::uint8_t>;
using FloatPlane = cv::Mat_<float>;

/// One channel of an image with its halvings. Places are always in the pixels of the whole image.
class Pyramid {
public:
    Pyramid() = default;
    explicit Pyramid(BytePlane plane);

    int levels() const { return static_cast<int>(levels_.size()); }
    const BytePlane& level(int index) const { return levels_[index]; }
    bool contains(Point place) const {
        return place.x >= 0 && place.y >= 0 && place.x <= levels_[0].cols - 1 &&
               place.y <= levels_[0].rows - 1;
    }

    /// Reads the image as if its pixels were `spacing` apart. Beyond its edges, the nearest pixel.
    class Reader {
    public:
        Reader(const Pyramid& pyramid, float spacing);
        float operator()(Point place) const {
            const float fine = read(*fine_, place * scale_);
            return blend_ > 0 ? fine + blend_ * (read(*coarse_, place * (scale_ / 2)) - fine) : fine;
        }

    private:
        static float read(const BytePlane& plane, Point place) {
            const float x = std::clamp(place.x, 0.0F, static_cast<float>(plane.cols - 1));
            const float y = std::clamp(place.y, 0.0F, static_cast<float>(plane.rows - 1));
            const int left = std::min(static_cast<int>(x), plane.cols - 2);
            const int top = std::min(static_cast<int>(y), plane.rows - 2);
            const std::uint8_t *above = plane[top] + left, *below = plane[top + 1] + left;
            const float upper = above[0] + (x - left) * (above[1] - above[0]);
            const float lower = below[0] + (x - left) * (below[1] - below[0]);
            return upper + (y - top) * (lower - upper);
        }

        const BytePlane* fine_;
        const BytePlane* coarse_;
        float scale_;
        float blend_;
    };

private:
    std::vector<BytePlane> levels_;
};

/// An eye's channels. In a grey image all three are one.
struct EyePlanes {
    /// The image must be at least `smallestEyeSide` each way, and outlive this.
    explicit EyePlanes(const EyeImage& image);

    bool inColour() const { return red.level(0).data != green.level(0).data; }

    /// Red light enters a brown iris furthest, and so best parts it from its pupil. Green best parts any
    /// iris from the white.
    Pyramid red;
    Pyramid green;
    /// What the image's exposure does to a step in brightness: 1 if it spans black to white.
    float contrast = 1;
};

inline constexpr int smallestEyeSide = 32;

/// `count` unit vectors, evenly spaced clockwise from the x axis.
std::vector<Point> directionsAround(int count);

/// The value that `share` of them lie under. Reorders them; 0 if there are none.
float quantileOf(std::span<float> values, float share);

} // namespace whorl
