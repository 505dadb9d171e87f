#pragma once

#include "engine/synthesis/finger.h"
#include "engine/synthesis/random.h"

#include <vector>

namespace whorl {

/// Where a finger lies in an image, how its skin is stretched, and which part of it touches. Image and skin
/// are both measured in pixels at 500 ppi.
struct Placement {
    /// One smooth wave of stretch.
    struct Ripple {
        Point waveVector;
        float phase = 0;
        Point shift;
    };

    int width = 0;
    int height = 0;
    /// The middle of the touching area, in the image and on the skin.
    Point imageCentre;
    Point skinPoint;
    /// From the image to the skin, as a unit vector.
    Point turn{1, 0};
    std::vector<Ripple> ripples;
    /// Half the touching area's width and height.
    Point reach;
    /// From 0, an oval, to 1, which is square at the joint as a rolled print is.
    float squareness = 0;

    Point toSkin(Point inImage) const;
    Point toImage(Point onSkin) const;
    float directionInImage(Point onSkin, float radians) const;
    /// Roughly how far inside the touching area a point of the skin is; negative outside.
    float depth(Point onSkin) const;

private:
    Point stretch(Point inImage) const;
};

/// `size` is the finger's against an average one.
Placement placeImpression(Random& random, ImpressionKind kind, float size);
Placement placeMark(Random& random, float difficulty);
Placement placeMaster();

} // namespace whorl
