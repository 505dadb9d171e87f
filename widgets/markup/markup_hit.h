#pragma once

#include "engine/core/features.h"
#include "engine/core/markup.h"

namespace whorl {

/// The part of a markup that the pointer is on.
struct MarkupHit {
    enum Part : std::uint8_t { Nothing, Centre, Knob, Automatic, Note, Count, Ridge, Region };

    Part part = Nothing;
    /// Into the markup's list of such parts, or into the automatic minutiae.
    int index = 0;

    bool isPoint() const { return part == Centre || part == Knob; }
    bool operator==(const MarkupHit&) const = default;
};

/// The nearest thing within `reach` of a place, both in pixels at 500 ppi. Points come before lines.
MarkupHit hitMarkup(const Markup& markup, const MarkFrame& frame, std::span<const Minutia> automatic,
                    Point place, float reach, double zoom);

} // namespace whorl
