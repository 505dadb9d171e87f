#pragma once

#include "engine/formats/image/image_file.h"
#include "engine/storage/samples.h"
#include "engine/workflows/print.h"

// Images to look at, in the colour that the extractor has no use for.
namespace whorl {

/// Any image, print or not, of any size and with or without a resolution. Throws Error.
DecodedRaster openPicture(const PrintSource& source);

/// Nothing unless the print's file is a colour image.
std::optional<Raster> colourOf(const PrintSource& source);
std::optional<Raster> colourOf(const Case& source, const Sample& sample);

} // namespace whorl
