#pragma once

#include "engine/core/features.h"
#include "engine/core/position.h"
#include "engine/formats/ansi_nist/record_image.h"
#include "engine/formats/ansi_nist/record_kinds.h"

#include <QDate>
#include <QRect>

// Samples as the records of a transaction that we send.
namespace whorl::ansi_nist {

/// Designations have two digits, and the Type-2 record takes 00.
inline constexpr int maxOutgoingSamples = 99;

struct OutgoingSample {
    /// Ties its image and minutiae together: from 1 to maxOutgoingSamples.
    int designation = 1;
    Position position = Position::Unknown;
    bool mark = false;
    int impression = unknownImpression;
    /// Its minutiae are our extractor's, and not a record's that came in.
    bool automaticMinutiae = true;
    /// The true resolution, whatever the file's tag says; 0 for an iris.
    double ppi = workingPpi;
    /// The agency that answers for the image, and the day that it got it.
    QString agency;
    QDate date;
    /// Sends only these of the image's pixels.
    QRect crop = {};
};

struct ImagePacking {
    /// Known prints that are not compressed with loss already become WSQ (about 500 ppi) or JPEG 2000 (more).
    bool compress = false;
    /// Fingers at 500 ppi go into Type 4 where it can hold them, else Type 14.
    bool useType4 = true;
};

/// Type 4, 13, 14, 15 or 17. A WSQ or JPEG 2000 file passes through, unless it is a mark and not proven
/// lossless; anything else is stored without loss. Nothing is resampled.
Record imageRecord(const OutgoingSample& sample, const EmbeddedImage& image, const ImagePacking& packing);

/// Type 9, in the pixels of the `image` record if there is one: the Extended Feature Set for a mark, else
/// INCITS 378's fields.
Record minutiaeRecord(const OutgoingSample& sample, const PrintFeatures& features,
                      const Record* image = nullptr);

} // namespace whorl::ansi_nist
