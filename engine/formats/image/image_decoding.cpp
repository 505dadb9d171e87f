#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/image/image_text.h"
#include "engine/formats/image/raster_mat.h"
#include "engine/formats/pdf/pdf_scan.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace whorl {
namespace {

using Keep = PixelSink::Keep;

ImageFormat formatToRead(ByteView file, const ImageOptions& options) {
    if (options.rawSize)
        return ImageFormat::RawGrey;
    if (const std::optional<ImageFormat> format = detectImageFormat(file))
        return *format;
    fail(ImageText::tr(
        "this is not a PNG, TIFF, JPEG, JPEG 2000, WSQ, AVIF, sparse, BMP, PGM or camera RAW image; "
        "raw grey pixels need their size"));
}

void readInto(PixelSink& sink, ImageFormat format, ByteView file, const ImageOptions& options) {
    if (format != ImageFormat::Tiff && format != ImageFormat::Pdf)
        checkPage(options.page, 1);
    switch (format) {
    case ImageFormat::Png:
        return readPng(file, sink);
    case ImageFormat::Tiff:
        return readTiff(file, options.page, sink);
    case ImageFormat::Jpeg:
        return readJpeg(file, sink);
    case ImageFormat::LosslessJpeg:
        return readLosslessJpeg(file, sink);
    case ImageFormat::Bmp:
        return readBmp(file, sink);
    case ImageFormat::Pgm:
        return readPgm(file, sink);
    case ImageFormat::Jpeg2000:
    case ImageFormat::Jpeg2000Codestream:
        return readJpeg2000(file, sink);
    case ImageFormat::Wsq:
        return readWsq(file, sink);
    case ImageFormat::Avif:
        return readAvif(file, sink);
    case ImageFormat::Sparse:
    case ImageFormat::SparseClassic:
        return readSparse(file, sink);
    case ImageFormat::CameraRaw:
        return readCameraRaw(file, sink);
    case ImageFormat::Pdf:
        return readPdf(file, options.page, sink);
    case ImageFormat::RawGrey:
        return readRawGrey(file, *options.rawSize, sink);
    }
}

/// Rounded, since a tag per centimetre or per metre cannot say 500 ppi exactly.
std::optional<Resolution> usableResolution(const StoredImage& image, const ImageOptions& options) {
    const std::optional<Resolution> stated = options.resolution ? options.resolution
                                             : image.fromCamera ? std::nullopt
                                                                : image.resolution;
    const double least = options.resolution ? 1 : minTaggedPpi;
    const auto usable = [&](double ppi) { return std::round(ppi) >= least && ppi <= maxTaggedPpi; };
    if (!stated || !usable(stated->x) || !usable(stated->y))
        return std::nullopt;
    return Resolution{std::round(stated->x), std::round(stated->y)};
}

bool swapsAxes(int orientation) {
    return orientation >= 5 && orientation <= 8;
}

ImageInfo describe(ImageFormat format, const PixelSink& sink, const ImageOptions& options) {
    const StoredImage& image = sink.image();
    std::int64_t width = image.width;
    std::int64_t height = image.height;
    std::optional<double> ppi;
    std::optional<Resolution> unequal;
    if (const std::optional<Resolution> tag = usableResolution(image, options)) {
        // Unequal axes meet as near 500 ppi as they can: no detail that matching needs is lost, and little is
        // made up.
        ppi = std::clamp(500.0, std::min(tag->x, tag->y), std::max(tag->x, tag->y));
        width = std::max(1LL, std::llround(width * *ppi / tag->x));
        height = std::max(1LL, std::llround(height * *ppi / tag->y));
        checkImageSize(width, height);
        if (tag->x != tag->y)
            unequal = swapsAxes(image.orientation) ? Resolution{tag->y, tag->x} : *tag;
    }
    if (swapsAxes(image.orientation))
        std::swap(width, height);
    const bool jpeg2000 = format == ImageFormat::Jpeg2000 || format == ImageFormat::Jpeg2000Codestream;
    return {.format = format,
            .width = int(width),
            .height = int(height),
            .ppi = ppi,
            .channels = sink.channels(),
            .bits = sink.bits(),
            .lossy = image.lossy,
            .fromCamera = image.fromCamera,
            .pageCount = image.pageCount,
            .mayBeLossy = jpeg2000 && !image.lossy,
            .unequalPpi = unequal};
}

Raster turnedUpright(Raster raster, int orientation) {
    if (swapsAxes(orientation)) {
        Raster transposed = blankRaster(raster.height(), raster.width(), raster.channels, raster.bits);
        cv::transpose(asMat(raster), asMat(transposed));
        raster = std::move(transposed);
    }
    // After that, codes 2 to 4 and 6 to 8 flip left to right, both ways, and top to bottom.
    constexpr std::array flipCodes{1, -1, 0};
    if (orientation >= 2 && orientation <= 8 && orientation != 5)
        cv::flip(asMat(raster), asMat(raster), flipCodes[(orientation - 2) % 4]);
    return raster;
}

Raster resampled(Raster raster, int width, int height) {
    if (width == raster.width() && height == raster.height())
        return raster;
    Raster result = blankRaster(width, height, raster.channels, raster.bits);
    const bool shrinks = width <= raster.width() && height <= raster.height();
    cv::resize(asMat(raster), asMat(result), {width, height}, 0, 0,
               shrinks ? cv::INTER_AREA : cv::INTER_CUBIC);
    return result;
}

DecodedRaster decodeKeeping(Keep keep, ByteView file, const ImageOptions& options) try {
    const ImageFormat format = formatToRead(file, options);
    PixelSink sink(keep);
    readInto(sink, format, file, options);
    const ImageInfo info = describe(format, sink, options);
    if (keep == Keep::Nothing)
        return {info, {}};
    Raster raster = sink.finish();
    if (keep == Keep::Grey && raster.bits != 8)
        raster = toEightBits(raster);
    raster = turnedUpright(std::move(raster), sink.image().orientation);
    return {info, resampled(std::move(raster), info.width, info.height)};
} catch (const std::bad_alloc&) {
    fail(ImageText::tr("there is not enough memory for this image"));
}

} // namespace

ImageInfo readImageInfo(ByteView file, const ImageOptions& options) {
    return decodeKeeping(Keep::Nothing, file, options).info;
}

DecodedImage decodeImage(ByteView file, const ImageOptions& options) {
    DecodedRaster decoded = decodeKeeping(Keep::Grey, file, options);
    return {decoded.info, std::move(decoded.raster.bytes)};
}

DecodedRaster decodeRaster(ByteView file, const ImageOptions& options) {
    return decodeKeeping(Keep::Everything, file, options);
}

} // namespace whorl
