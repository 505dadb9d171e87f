#pragma once

#include "engine/formats/image/image_format.h"
#include "engine/formats/image/image_limits.h"
#include "engine/formats/image/raster.h"

#include <QSize>

// Images from and to the bytes of a file. Errors give the cause; add the file's name with naming().
// Whatever is decoded is upright, has square pixels, and shows white where it was transparent.
namespace whorl {

/// A lower tag is a screen's default, and says nothing of the print's size.
constexpr double minTaggedPpi = 250;
constexpr double maxTaggedPpi = 65'535;

/// Pixels per inch along each axis.
struct Resolution {
    double x = 0;
    double y = 0;
};

struct ImageInfo {
    ImageFormat format = ImageFormat::Png;
    /// As decoded.
    int width = 0;
    int height = 0;
    /// A whole number. None if untagged, tagged under minTaggedPpi, or from a camera.
    std::optional<double> ppi;
    /// Of the full pixels: 1 or 3, and 8 or 16.
    int channels = 1;
    int bits = 8;
    bool lossy = false;
    bool fromCamera = false;
    int pageCount = 1;
    /// Not `lossy`, but in a coding that can drop detail without saying so: reversible JPEG 2000.
    bool mayBeLossy = false;
    /// Along the upright axes, if they differ. The pixels were then resampled to `ppi`.
    std::optional<Resolution> unequalPpi = {};
};

struct ImageOptions {
    /// From 0.
    int page = 0;
    /// Says that the bytes are bare pixels of this size: 8-bit grey, or what their number implies
    /// (8-bit RGB, or 1 bit a pixel with 1 black).
    std::optional<QSize> rawSize = {};
    /// Stands in for the file's tag, as when an ANSI/NIST record states it.
    std::optional<Resolution> resolution = {};
};

struct DecodedImage {
    ImageInfo info;
    GreyImage grey;
};

struct DecodedRaster {
    ImageInfo info;
    Raster raster;
};

/// Reads the headers alone, so it does not prove that the pixels are whole.
ImageInfo readImageInfo(ByteView file, const ImageOptions& options = {});

/// Colour is turned to grey row by row, and never held whole.
DecodedImage decodeImage(ByteView file, const ImageOptions& options = {});

/// Keeps colour and 16 bits. The same size as decodeImage() gives.
DecodedRaster decodeRaster(ByteView file, const ImageOptions& options = {});

/// Lossless, but for JPEG (quality 95) and WSQ (0.75 bits a pixel).
/// Colour and depth are reduced only where the format cannot hold them. No ppi writes no tag.
Bytes encodeImage(const Raster& raster, ImageFormat format, std::optional<double> ppi);
Bytes encodeImage(const GreyImage& grey, ImageFormat format, std::optional<double> ppi);

} // namespace whorl
