#pragma once

#include "engine/formats/image/stored_image.h"

namespace whorl {

/// Adds an EXIF block's orientation, its resolution if the image has no usable one, and whether a camera
/// wrote it. `block` starts with "Exif\0\0".
void applyExif(ByteView block, StoredImage& image);

/// `unit` is TIFF's code: 2 for the inch, 3 for the centimetre.
std::optional<Resolution> resolutionIn(int unit, double x, double y);

} // namespace whorl
