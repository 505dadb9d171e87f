#pragma once

#include "engine/compression/codec.h"

namespace whorl {

const Codec& wsqCodec();
/// Baseline, with the standard's quantisation table scaled and Huffman tables made for the image.
const Codec& jpegCodec();
/// A .jp2 file with the 9/7 wavelet.
const Codec& jpeg2000Codec();
/// Monochrome, by libaom at speed 4, tuned for PSNR. It has 64 settings, some 5% apart in size.
const Codec& avifCodec();

} // namespace whorl
