#pragma once

#include "engine/formats/ansi_nist/image_description.h"
#include "engine/formats/minutiae/minutiae_record.h"

// A Type-9 record holds minutiae in one or more blocks of fields, each with its own conventions.
namespace whorl::ansi_nist {

Position minutiaePosition(const Record& record);

/// `image` is the one that the record describes, if it came with one.
MinutiaeView readMinutiaeBlock(const Record& record, const std::optional<ImageDescription>& image);

} // namespace whorl::ansi_nist
