#pragma once

#include "engine/formats/minutiae/minutiae_record.h"

// NBIS's text lines of "x y angle quality". y runs up from the bottom, and the angle, in degrees
// anticlockwise, points out of an ending's ridge: half a turn from ours.
namespace whorl {

bool looksLikeXyt(ByteView content);
PrintFeatures readXyt(ByteView content, double ppi);
Bytes writeXyt(const PrintFeatures& features);

} // namespace whorl
