#pragma once

#include "engine/synthesis/finger.h"

#include <span>

namespace whorl {

struct GeneratedPhotograph {
    GreyImage image;
    /// The top left pixel of each mark.
    std::vector<Point> corners;
    /// Two marks on its ruler, `rulerMillimetres` apart.
    Point rulerFrom;
    Point rulerTo;
    double rulerMillimetres = 0;
};

/// Marks of one resolution side by side on a dull surface, with a millimetre ruler beneath them.
GeneratedPhotograph photographMarks(std::span<const GeneratedPrint> marks);

} // namespace whorl
