#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/image/image_text.h"
#include "engine/formats/wsq/wsq.h"

namespace whorl {

Bytes encodeImage(const Raster& raster, ImageFormat format, std::optional<double> ppi) {
    constexpr int jpegQuality95 = 10;
    checkImageSize(raster.width(), raster.height());
    if (ppi && (*ppi < 1 || *ppi > maxTaggedPpi))
        fail(ImageText::tr("a resolution of %1 ppi cannot be written").arg(*ppi));
    if (raster.bits != 8 && (format == ImageFormat::Jpeg || format == ImageFormat::Bmp))
        return encodeImage(toEightBits(raster), format, ppi);
    switch (format) {
    case ImageFormat::Png:
        return writePng(raster, ppi);
    case ImageFormat::Tiff:
        return writeTiff(raster, ppi);
    case ImageFormat::Jpeg:
        return writeJpeg(raster, jpegQuality95, ppi);
    case ImageFormat::Bmp:
        return writeBmp(raster, ppi);
    case ImageFormat::Pgm:
        return raster.channels == 1 ? writePgm(raster) : writePgm(Raster{1, 8, toGrey(raster)});
    case ImageFormat::Jpeg2000:
        return writeJpeg2000(raster, std::nullopt, ppi);
    case ImageFormat::Jpeg2000Codestream:
        return writeJpeg2000Codestream(raster, std::nullopt);
    case ImageFormat::Wsq:
        return wsq::encode(toGrey(raster), wsq::usualBitrate, ppi);
    case ImageFormat::RawGrey: {
        const GreyImage grey = toGrey(raster);
        return {grey.cells().begin(), grey.cells().end()};
    }
    default:
        fail(ImageText::tr("%1 files can be read but not written").arg(imageFormatName(format)));
    }
}

Bytes encodeImage(const GreyImage& grey, ImageFormat format, std::optional<double> ppi) {
    return encodeImage(Raster{1, 8, grey}, format, ppi);
}

} // namespace whorl
