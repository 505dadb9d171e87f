#pragma once

#include "engine/matching/print_template.h"
#include "engine/matching/screening_record.h"

namespace whorl {

/// A template opened for comparison. It refers to the template, which must outlive it.
struct UnpackedPrint {
    explicit UnpackedPrint(const PrintTemplate& packed);

    /// Only the minutiae that have descriptors take part.
    int size() const { return record.size(); }
    Point position(int index) const { return features.minutiae[index].position; }
    /// 0 to 1.
    float reliability(int index) const { return features.minutiae[index].quality / 100.0F; }

    ScreeningRecord record;
    /// With an inferred field if the print has no image.
    PrintFeatures features;
};

} // namespace whorl
