#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/codecs/exif.h"
#include "engine/formats/image/image_text.h"
#include "engine/formats/io/byte_writer.h"

#include <QScopeGuard>

#include <avif/avif.h>

#include <algorithm>
#include <cmath>

namespace whorl {
namespace {

void checkAvif(avifResult result, const QString& message) {
    if (result == AVIF_RESULT_OUT_OF_MEMORY)
        throw std::bad_alloc();
    if (result != AVIF_RESULT_OK)
        fail(message.arg(QString::fromLatin1(avifResultToString(result))));
}

/// As EXIF's code. A turn is anticlockwise, and comes before the mirroring.
int avifOrientation(const avifImage& image) {
    constexpr std::array<std::array<int, 3>, 4> codes{{{1, 4, 2}, {8, 5, 7}, {3, 2, 4}, {6, 7, 5}}};
    const int turns = (image.transformFlags & AVIF_TRANSFORM_IROT) != 0 ? image.irot.angle % 4 : 0;
    return codes[turns][(image.transformFlags & AVIF_TRANSFORM_IMIR) != 0 ? 1 + image.imir.mode % 2 : 0];
}

avifCropRect avifCrop(const avifImage& image, avifDiagnostics& diagnostics) {
    avifCropRect crop{0, 0, image.width, image.height};
    if ((image.transformFlags & AVIF_TRANSFORM_CLAP) != 0 &&
        !avifCropRectConvertCleanApertureBox(&crop, &image.clap, image.width, image.height, image.yuvFormat,
                                             &diagnostics))
        fail(ImageText::tr("the AVIF image is damaged: its crop lies outside it"));
    return crop;
}

StoredImage describeAvif(const avifDecoder& decoder, const avifCropRect& crop) {
    const avifImage& coded = *decoder.image;
    StoredImage image{
        crop.width, crop.height,
        PixelLayout::plain(coded.yuvFormat == AVIF_PIXEL_FORMAT_YUV400 ? 1 : 3, coded.depth > 8 ? 16 : 8)};
    if (decoder.alphaPresent) {
        image.layout.alpha = PixelLayout::Alpha::Straight;
        ++image.layout.samples;
    }
    // A file does not say whether it was coded without loss.
    image.lossy = true;
    if (coded.exif.size > 0) {
        ByteWriter block;
        block.text({"Exif\0\0", 6});
        block.append({coded.exif.data, coded.exif.size});
        applyExif(block.finish(), image);
    }
    // EXIF's own orientation does not count in this format.
    image.orientation = avifOrientation(coded);
    return image;
}

/// The least EXIF data that gives a resolution in inches.
Bytes exifResolution(double ppi) {
    constexpr int xResolution = 282, yResolution = 283, rational = 5, valueOffset = 38;
    ByteWriter tiff;
    tiff.text({"MM\0*\0\0\0\x08\0\x02", 10});
    for (const int tag : {xResolution, yResolution}) {
        tiff.u16(tag);
        tiff.u16(rational);
        tiff.u32(1);
        tiff.u32(valueOffset);
    }
    for (const long word : {0L, std::lround(ppi), 1L})
        tiff.u32(word);
    return tiff.finish();
}

} // namespace

void readAvif(ByteView file, PixelSink& sink) {
    const std::unique_ptr<avifDecoder, decltype(&avifDecoderDestroy)> decoder(avifDecoderCreate(),
                                                                              avifDecoderDestroy);
    const QString damaged = ImageText::tr("the AVIF image is damaged or cut short: %1");
    decoder->imageDimensionLimit = maxImageSide;
    decoder->strictFlags = AVIF_STRICT_DISABLED;
    checkAvif(avifDecoderSetIOMemory(decoder.get(), file.data(), file.size()), damaged);
    checkAvif(avifDecoderParse(decoder.get()), damaged);
    const avifCropRect crop = avifCrop(*decoder->image, decoder->diag);
    const StoredImage image = describeAvif(*decoder, crop);
    if (!sink.begin(image))
        return;

    checkAvif(avifDecoderNextImage(decoder.get()), damaged);
    avifRGBImage rgb;
    avifRGBImageSetDefaults(&rgb, decoder->image);
    rgb.depth = image.layout.bits;
    if (crop.x + crop.width > rgb.width || crop.y + crop.height > rgb.height)
        checkAvif(AVIF_RESULT_ISPE_SIZE_MISMATCH, damaged);
    const std::size_t sampleBytes = rgb.depth / 8;
    Bytes pixels(4 * sampleBytes * rgb.width * rgb.height), row(4 * sampleBytes * crop.width);
    rgb.pixels = pixels.data();
    rgb.rowBytes = 4 * sampleBytes * rgb.width;
    checkAvif(avifImageYUVToRGB(decoder->image, &rgb), damaged);
    const std::size_t colourBytes = sink.channels() * sampleBytes,
                      alphaBytes = decoder->alphaPresent ? sampleBytes : 0;
    for (std::size_t y = 0; y < crop.height; ++y) {
        const std::uint8_t* rgba = &pixels[(crop.y + y) * rgb.rowBytes + crop.x * 4 * sampleBytes];
        auto* out = row.data();
        for (std::size_t x = 0; x < crop.width; ++x, rgba += 4 * sampleBytes)
            out = std::copy_n(rgba + 3 * sampleBytes, alphaBytes, std::copy_n(rgba, colourBytes, out));
        sink.putRow(static_cast<int>(y), row.data());
    }
}

Bytes writeAvif(const GreyImage& grey, int quantiser, std::optional<double> ppi) {
    const QString failed = ImageText::tr("the AVIF encoder failed: %1");
    const std::unique_ptr<avifImage, decltype(&avifImageDestroy)> image(
        avifImageCreate(grey.width(), grey.height(), 8, AVIF_PIXEL_FORMAT_YUV400), avifImageDestroy);
    image->yuvRange = AVIF_RANGE_FULL;
    image->yuvPlanes[AVIF_CHAN_Y] = const_cast<std::uint8_t*>(grey.row(0));
    image->yuvRowBytes[AVIF_CHAN_Y] = grey.width();
    if (ppi) {
        const Bytes exif = exifResolution(*ppi);
        avifImageSetMetadataExif(image.get(), exif.data(), exif.size());
    }
    const std::unique_ptr<avifEncoder, decltype(&avifEncoderDestroy)> encoder(avifEncoderCreate(),
                                                                              avifEncoderDestroy);
    encoder->codecChoice = AVIF_CODEC_CHOICE_AOM;
    encoder->speed = 4;
    encoder->minQuantizer = encoder->maxQuantizer = quantiser;
    avifEncoderSetCodecSpecificOption(encoder.get(), "tune", "psnr");
    avifRWData file{};
    const auto release = qScopeGuard([&] { avifRWDataFree(&file); });
    checkAvif(avifEncoderWrite(encoder.get(), image.get(), &file), failed);
    return {file.data, file.data + file.size};
}

} // namespace whorl
