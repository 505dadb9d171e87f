#pragma once

#include "engine/core/bytes.h"
#include "engine/core/grid.h"

#include <optional>

// The FBI's Wavelet Scalar Quantization, IAFIS-IC-0110 version 3.1.
namespace whorl::wsq {

/// About 15:1 on a print.
constexpr double usualBitrate = 0.75;

struct Header {
    int width = 0;
    int height = 0;
    /// From the NIST_COM comment, if there is one.
    std::optional<double> ppi;
};

Header readHeader(ByteView file);
GreyImage decode(ByteView file);

/// `bitrate` is the standard's parameter r, in bits a pixel: the file usually comes out smaller.
Bytes encode(const GreyImage& image, double bitrate, std::optional<double> ppi);

} // namespace whorl::wsq
