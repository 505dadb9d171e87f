#pragma once

#include "engine/core/markup.h"
#include "engine/formats/ansi_nist/outgoing.h"

#include <QDateTime>

// An examiner's markup as the Extended Feature Set: fields 9.300 and up of ANSI/NIST-ITL 1-2011.
namespace whorl::ansi_nist {

/// Field 9.353.
enum class Assessment : std::uint8_t { None, Value, Limited, NoValue, NonPrint };

struct ExtendedFeatures {
    /// In the pixels of the image as it is sent: neither mirrored nor inverted.
    Markup markup = {};
    /// Light ridges on dark; reversed left to right.
    bool negative = false;
    bool reversed = false;
    /// The clockwise turn that would stand the image upright, in degrees.
    int turn = 0;
    /// The points are an extractor's, and no examiner's.
    bool automatic = false;
    Assessment assessment = Assessment::None;
    /// Who marked it, and when. On reading, the name is followed by the agency.
    QString examiner = {};
    QDateTime time = {};
};

/// The Type-9 record for an image of this size, at the sample's resolution. What lies outside is left out.
Record extendedFeatureRecord(const OutgoingSample& sample, QSize image, const ExtendedFeatures& features);

bool hasExtendedFeatures(const Record& record);

/// For an image at `ppi`. Throws an Error that names the field.
ExtendedFeatures readExtendedFeatures(const Record& record, double ppi);
/// The minutiae, cores and deltas alone, whatever state the other fields are in.
std::vector<MarkedPoint> readExtendedPoints(const Record& record, double ppi);

/// The extractor's minutiae, cores and deltas, taken from pixels at 500 ppi to the frame's original.
std::vector<MarkedPoint> pointsOfFeatures(const PrintFeatures& features, const MarkFrame& frame = {});

} // namespace whorl::ansi_nist
