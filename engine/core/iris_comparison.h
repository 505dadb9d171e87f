#pragma once

#include "engine/core/grid.h"
#include "engine/core/iris_outline.h"

namespace whorl {

enum class IrisMethod : std::uint8_t { Code, Surf, Sift, Glrlm };

/// An iris's mean chroma by ITU-R BT.601: 128 is grey, and each runs from 16 to 240.
struct IrisColour {
    float cb = 0;
    float cr = 0;

    bool operator==(const IrisColour&) const = default;
};

/// The same spot in two irises, each in its image's own pixels.
struct KeyPointPair {
    Point query;
    Point known;

    bool operator==(const KeyPointPair&) const = default;
};

/// What two irises have in common, by one method.
struct IrisComparison {
    /// On the prints' scale, in whole hundredths.
    double score = 0;
    /// Clockwise from the query to the known iris.
    float radians = 0;
    /// Of two codes: how many bits both irises show, and how many of those differ.
    int comparedBits = 0;
    int differingBits = 0;
    /// Of two codes, laid out as the known iris's strip: 0 where nothing was compared, else from 1 (every bit
    /// differs) to 255 (all agree).
    Grid<std::uint8_t> agreement = {};
    std::vector<KeyPointPair> keyPoints = {};
    /// Where the two irises were taken to lie.
    IrisOutline queryOutline = {};
    IrisOutline knownOutline = {};

    bool operator==(const IrisComparison&) const = default;
};

} // namespace whorl
