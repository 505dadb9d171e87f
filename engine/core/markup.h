#pragma once

#include "engine/core/geometry.h"

#include <cstdint>
#include <string>
#include <vector>

// What an examiner draws on a mark. Places and directions are in the pixels of the mark's original image, so
// that a new scale, crop or enhancement moves nothing; a MarkFrame takes them to pixels at 500 ppi. Whatever
// is `late` was added after the analysis was frozen, and is drawn in orange. Cases store the enums' numbers.
namespace whorl {

/// GYRO: sure, fairly sure, doubtful.
enum class Confidence : std::uint8_t { Green, Yellow, Red };

/// `Unsure` is a minutia that may be an ending or a bifurcation.
enum class PointKind : std::uint8_t { Ending, Bifurcation, Unsure, Core, Delta };

struct MarkedPoint {
    Point position;
    /// As a Minutia's or a SingularPoint's.
    float direction = 0;
    PointKind kind = PointKind::Ending;
    Confidence confidence = Confidence::Green;
    bool late = false;
    /// Found by the extractor, then accepted by the examiner.
    bool accepted = false;

    bool isMinutia() const { return kind < PointKind::Core; }
    bool operator==(const MarkedPoint&) const = default;
};

struct TracedRidge {
    std::vector<Point> path;
    bool late = false;

    bool operator==(const TracedRidge&) const = default;
};

/// The ridges between two places, without those that the two lie on.
struct MarkedCount {
    Point from;
    Point to;
    int ridges = 0;
    bool late = false;

    bool operator==(const MarkedCount&) const = default;
};

struct MarkedNote {
    Point position;
    /// UTF-8.
    std::string text;
    bool late = false;

    bool operator==(const MarkedNote&) const = default;
};

struct Markup {
    /// The outline of the mark; empty for the whole image.
    std::vector<Point> region = {};
    std::vector<MarkedPoint> points = {};
    std::vector<TracedRidge> ridges = {};
    std::vector<MarkedCount> counts = {};
    std::vector<MarkedNote> notes = {};
    /// Where the examiner deleted or moved an automatic minutia.
    std::vector<Point> dismissed = {};

    bool operator==(const Markup&) const = default;
};

/// Two places that the examiner holds to correspond.
struct PointPair {
    /// In the pixels of the mark's original.
    Point mark;
    /// In the known print's pixels at 500 ppi.
    Point known;
    /// The analysis had no point there when it was frozen.
    bool late = false;
    /// Proposed by the matcher, at the examiner's request.
    bool suggested = false;

    bool operator==(const PointPair&) const = default;
};

/// Between the pixels of a mark's original and those of its crop at 500 ppi, which is what the canvas, the
/// extractor and the matcher see.
struct MarkFrame {
    /// The crop's top left pixel, and its width.
    Point origin;
    int width = 0;
    /// Pixels at 500 ppi to one of the original's; 1 while the mark has no scale.
    double scale = 1;
    bool mirrored = false;

    /// To the pixels of the cropped, and perhaps mirrored, image.
    Point toImage(Point original) const { return flipped(original - origin); }
    Point toWorking(Point original) const { return rescaled(toImage(original), scale); }
    Point toOriginal(Point working) const { return flipped(rescaled(working, 1 / scale)) + origin; }
    /// Either way.
    float direction(float radians) const { return wrapAngle(mirrored ? pi - radians : radians); }

    Point flipped(Point place) const {
        return {mirrored ? static_cast<float>(width - 1) - place.x : place.x, place.y};
    }
    bool operator==(const MarkFrame&) const = default;
};

} // namespace whorl
