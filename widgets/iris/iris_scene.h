#pragma once

#include "engine/core/iris_comparison.h"

namespace whorl {

/// What a canvas draws over an eye. Its scene is in the image's own pixels.
struct IrisScene {
    IrisOutline outline;
    /// The iris unwrapped, and where it shows; both may be empty.
    GreyImage strip = {};
    GreyImage mask = {};

    /// What it shares with the iris beside it.
    struct Shared {
        Grid<std::uint8_t> agreement = {};
        /// Where the agreement's first column lies on this iris.
        float radians = 0;
        std::vector<Point> keyPoints = {};
    };
    Shared shared = {};
};

} // namespace whorl
