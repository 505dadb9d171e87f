#pragma once

#include "engine/storage/samples.h"
#include "engine/workflows/print.h"

namespace whorl {

struct DecodedImage;

/// The whole image that a sample was cut from.
std::shared_ptr<const DecodedImage> loadPage(const Case& source, const Sample& sample);

/// Its image within a square, without decoding a card's page.
GreyImage loadThumbnail(const Case& source, const Sample& sample, int side);

/// The sample's image, from its original; empty for minutiae without an image.
GreyImage loadImage(const Case& source, const Sample& sample);

/// The image with the features that searches use. Palms have none, and an iris has its eye instead.
Print loadPrint(const Case& source, const Sample& sample);

/// Its features alone, without decoding the image if the template is current.
PrintFeatures loadFeatures(const Case& source, const Sample& sample);

} // namespace whorl
