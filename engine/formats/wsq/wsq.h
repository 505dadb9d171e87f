#pragma once

#include "engine/core/bytes.h"
#include "engine/formats/wsq/quantiser.h"

#include <optional>

// The FBI's Wavelet Scalar Quantization, IAFIS-IC-0110 version 3.1.
namespace whorl::wsq {

/// About 15:1 on a print.
constexpr double usualBitrate = 0.75;
constexpr double maxBitrate = 8;
/// NBIS's decoder, which most programs use, garbles an image with a shorter side. None is sent out.
constexpr int leastPortableSide = 81;

struct Header {
    int width = 0;
    int height = 0;
    /// From the NIST_COM comment, if there is one.
    std::optional<double> ppi;
};

Header readHeader(ByteView file);
GreyImage decode(ByteView file);

/// Transforms an image once, and codes it at any number of bit rates.
class Encoder {
public:
    explicit Encoder(const GreyImage& image);

    /// `bitrate` is the standard's parameter r, in bits a pixel: the file usually comes out smaller.
    Bytes encode(double bitrate, std::optional<double> ppi) const;

private:
    Frame frame_;
    Subbands subbands_;
    BandStatistics statistics_;
};

inline Bytes encode(const GreyImage& image, double bitrate, std::optional<double> ppi) {
    return Encoder(image).encode(bitrate, ppi);
}

} // namespace whorl::wsq
