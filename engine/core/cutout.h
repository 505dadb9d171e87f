#pragma once

#include "engine/core/geometry.h"

namespace whorl {

/// A turned rectangle within an image, in that image's pixels: where a print lies on a card.
struct Cutout {
    Point centre;
    /// Of the print's x axis in the image.
    float radians = 0;
    int width = 0;
    int height = 0;
    /// How much of that turn is against the lines of the form that the print is on.
    float lean = 0;

    Point middle() const { return {(width - 1) / 2.0F, (height - 1) / 2.0F}; }
    Point toImage(Point inCut) const { return centre + turned(inCut - middle(), unitVector(radians)); }
    Point toCut(Point inImage) const { return middle() + turned(inImage - centre, unitVector(-radians)); }
    /// `inner`, which is given in this cut's pixels, in the image's.
    Cutout nested(const Cutout& inner) const {
        return {toImage(inner.centre), radians + inner.radians, inner.width, inner.height,
                lean + inner.radians};
    }

    bool operator==(const Cutout&) const = default;
};

} // namespace whorl
