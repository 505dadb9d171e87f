#pragma once

#include "engine/core/enhancement_step.h"
#include "engine/core/grid.h"

#include <optional>

namespace whorl {

class Job;

/// Where a list of steps leaves a mark.
struct Attitude {
    bool mirrored = false;
    bool inverted = false;
    /// Clockwise, after any mirroring. The pixels are never resampled for it: whoever draws them turns them.
    float radians = 0;
};

Attitude attitudeOf(std::span<const EnhancementStep> steps);

/// That of the last channel step that is on.
std::optional<ColourChannel> channelOf(std::span<const EnhancementStep> steps);

/// Runs the steps that are on over a grey image whose values go from 0 to 255, and rounds only at the end.
GreyImage replaySteps(Grid<float> grey, double ppi, std::span<const EnhancementStep> steps, const Job& job);

/// Clockwise, on a white sheet large enough to hold all of it.
GreyImage turnedImage(const GreyImage& image, float radians);

/// The black and white points that leave out the darkest and the lightest half per cent.
std::array<double, 2> usedLevels(const GreyImage& image);

} // namespace whorl
