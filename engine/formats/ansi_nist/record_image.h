#pragma once

#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/image/image_file.h"

namespace whorl::ansi_nist {

/// A record's image as a file of its own: give both to decodeImage(), decodeRaster() or readImageInfo().
struct EmbeddedImage {
    Bytes file;
    /// With the record's resolution, and the size of bare pixels.
    ImageOptions options;
};

/// Whether the record at this index holds an image: a print, an iris, a face, a signature.
bool hasImage(const Transaction& transaction, int record);

/// Throws an Error that names the record if it has no image, or one of a kind that cannot be read.
EmbeddedImage embeddedImage(const Transaction& transaction, int record);

/// embeddedImage(), decoded to grey. Errors name the record.
DecodedImage recordImage(const Transaction& transaction, int record);

/// The same, keeping colour and 16 bits.
DecodedRaster recordRaster(const Transaction& transaction, int record);

} // namespace whorl::ansi_nist
