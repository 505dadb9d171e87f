#pragma once

#include "engine/formats/image/image_file.h"

#include <string_view>

// The boxes around a JPEG 2000 codestream (ISO 15444-1, annex I). OpenJPEG neither reads nor writes the
// resolution.
namespace whorl {

constexpr std::string_view jp2Signature{"\0\0\0\x0CjP  \r\n\x87\n", 12};
constexpr std::string_view jpeg2000CodestreamSignature = "\xFF\x4F\xFF\x51";

struct Jp2Header {
    int width = 0;
    int height = 0;
    /// After any palette.
    int components = 0;
    int bits = 0;
    std::optional<Resolution> resolution;
    /// By a palette, or by channel definitions.
    bool mapsChannels = false;
};

/// Of a .jp2 file or a bare codestream. Refuses one past the limits, before OpenJPEG allocates for it.
Jp2Header readJp2Header(ByteView file);

Bytes wrapInJp2(ByteView codestream, const Raster& raster, std::optional<double> ppi);

} // namespace whorl
