#pragma once

#include "engine/core/position.h"
#include "engine/formats/ansi_nist/record_kinds.h"
#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/image/image_file.h"

namespace whorl::ansi_nist {

/// What a record's fields say of its image, whichever of the layouts it has.
struct ImageDescription {
    enum class Coding : std::uint8_t { Bare, Facsimile, ImageFile };

    Coding coding = Coding::ImageFile;
    /// Into the record's data.
    ByteView payload;
    int width = 0;
    int height = 0;
    int bits = 8;
    std::optional<Resolution> resolution;
    Position position = Position::Unknown;
    int impression = unknownImpression;
};

/// Nothing if the record at this index holds no image. Decodes nothing.
std::optional<ImageDescription> describeImage(const Transaction& transaction, int record);

/// From a field whose subfields each begin with a position code: Unknown unless they agree on one.
Position positionIn(const Record& record, int field);

/// From a scale-units field and the two that follow it.
std::optional<Resolution> resolutionIn(const Record& record, int unitsField);

/// Throws an Error if the transaction has no record at this index.
const Record& recordAt(const Transaction& transaction, int record);

} // namespace whorl::ansi_nist
