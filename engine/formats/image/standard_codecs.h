#pragma once

#include "engine/compression/codec.h"

namespace whorl {

const Codec& wsqCodec();
/// Baseline, with the standard's quantisation table scaled and Huffman tables made for the image.
const Codec& jpegCodec();
/// A .jp2 file with the 9/7 wavelet.
const Codec& jpeg2000Codec();

} // namespace whorl
