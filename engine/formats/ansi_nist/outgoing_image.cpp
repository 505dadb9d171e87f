#include "engine/formats/ansi_nist/outgoing.h"

#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/wsq/wsq.h"

namespace whorl::ansi_nist {
namespace {

struct PackedImage {
    /// The standard's name for it: NONE, WSQ20, JP2, JP2L or PNG.
    QString compression;
    ImageInfo info;
    Bytes data;
};

bool fitsType4(const OutgoingSample& sample, const ImagePacking& packing, const ImageInfo& info) {
    return packing.useType4 && !sample.mark && sample.position < Position::PlainThumbs &&
           std::lround(sample.ppi) == 500 && !info.unequalPpi && info.channels == 1 && info.bits == 8;
}

/// The pixels as the file has them, even if they are not square, and whether they have lost detail.
DecodedRaster decodeAsStored(const OutgoingSample& sample, const EmbeddedImage& image) {
    ImageOptions square = image.options;
    square.resolution = Resolution{workingPpi, workingPpi};
    DecodedRaster decoded = decodeRaster(image.file, square);
    if (const ImageInfo tagged = readImageInfo(image.file, image.options); tagged.unequalPpi) {
        // The tag gives the pixels' shape, and the sample their true size.
        const double correction = sample.ppi > 0 ? sample.ppi / *tagged.ppi : 1;
        decoded.info.unequalPpi = {tagged.unequalPpi->x * correction, tagged.unequalPpi->y * correction};
    }
    decoded.info.mayBeLossy = decoded.info.mayBeLossy && !isProvenWholeJpeg2000(image.file, decoded.raster);
    return decoded;
}

/// A crop is in square pixels, as it was drawn.
PackedImage packCrop(const OutgoingSample& sample, const EmbeddedImage& image) {
    auto [info, whole] = decodeRaster(image.file, image.options);
    info.mayBeLossy = info.mayBeLossy && !isProvenWholeJpeg2000(image.file, whole);
    const QRect crop = sample.crop & QRect(0, 0, whole.width(), whole.height());
    Raster part = blankRaster(crop.width(), crop.height(), whole.channels, whole.bits);
    for (int y = 0; y < crop.height(); ++y)
        std::copy_n(whole.bytes.row(crop.y() + y) + crop.x() * whole.pixelBytes(), part.bytes.width(),
                    part.bytes.row(y));
    info.width = crop.width();
    info.height = crop.height();
    info.unequalPpi.reset();
    return {"PNG", info, encodeImage(part, ImageFormat::Png, sample.ppi)};
}

PackedImage packImage(const OutgoingSample& sample, const EmbeddedImage& image, const ImagePacking& packing) {
    if (!sample.crop.isNull())
        return packCrop(sample, image);
    // Decoded even to pass through, so that nothing damaged is sent.
    const auto [info, raster] = decodeAsStored(sample, image);
    const bool wsq = info.format == ImageFormat::Wsq;
    const bool iris = isIris(sample.position);
    const bool lossless = !info.lossy && !info.mayBeLossy;
    // The standard allows no WSQ for an iris.
    if (((wsq && !iris) || info.format == ImageFormat::Jpeg2000) && (lossless || !sample.mark))
        return {wsq ? "WSQ20" : lossless ? "JP2L" : "JP2", info, image.file};

    const auto ppi = sample.ppi > 0 && !info.unequalPpi ? std::optional(sample.ppi) : std::nullopt;
    if (packing.compress && !sample.mark && !iris && !info.lossy &&
        std::min(info.width, info.height) >= wsq::leastPortableSide) {
        const GreyImage grey = toGrey(raster);
        ImageInfo greyInfo = info;
        greyInfo.channels = 1;
        greyInfo.bits = 8;
        if (sample.ppi < 1.5 * workingPpi)
            return {"WSQ20", greyInfo, encodeImage(grey, ImageFormat::Wsq, ppi)};
        return {"JP2", greyInfo, writeJpeg2000(Raster{1, 8, grey}, grey.cells().size() / 10.0, ppi)};
    }
    if (fitsType4(sample, packing, info))
        return {"NONE", info, {raster.bytes.cells().begin(), raster.bytes.cells().end()}};
    return {"PNG", info, encodeImage(raster, ImageFormat::Png, ppi)};
}

Record type4Record(const OutgoingSample& sample, PackedImage image) {
    Record record{4, {}, std::move(image.data)};
    record.add(2, sample.designation);
    record.add(3, sample.impression);
    Subfields positions(6, {"255"});
    positions.front() = {QString::number(codeOf(sample.position))};
    record.add(4, positions);
    record.add(5, 0); // scanned at the standard's 500 ppi
    record.add(6, image.info.width);
    record.add(7, image.info.height);
    record.add(8, image.compression == "NONE" ? 0 : 1);
    return record;
}

Record taggedImageRecord(const OutgoingSample& sample, PackedImage image) {
    const bool iris = isIris(sample.position);
    const int type = iris ? 17 : sample.mark ? 13 : isPalm(sample.position) ? 15 : 14;
    const Resolution ppi = image.info.unequalPpi.value_or(Resolution{sample.ppi, sample.ppi});
    Record record{type, {}, std::move(image.data)};
    record.add(2, designationText(sample.designation));
    record.add(3, iris ? codeOf(sample.position) - codeOf(Position::Iris) : sample.impression);
    record.add(4, sample.agency);
    record.add(5, sample.date.toString("yyyyMMdd"));
    record.add(6, image.info.width);
    record.add(7, image.info.height);
    // Without a scale, the next two fields give the pixels' shape.
    record.add(8, sample.ppi > 0 ? 1 : 0);
    record.add(9, std::max(qRound(ppi.x), 1));
    record.add(10, std::max(qRound(ppi.y), 1));
    record.add(11, image.compression);
    record.add(12, image.info.channels * image.info.bits);
    if (iris)
        record.add(13, image.info.channels == 1 ? "GRAY" : "RGB");
    else
        record.add(13, codeOf(sample.position));
    // Required with this position: an unknown finger, and its entire joint image.
    if (sample.position == Position::JointOrTip)
        record.add(14, Subfields{{"0", "EJI"}});
    // A lossless coding must not hide from the receiver what was lost before.
    if (image.compression == "PNG" && (image.info.lossy || image.info.mayBeLossy))
        record.add(iris ? 21 : 20, QString("Decoded from a %1 original that %2 compressed with loss")
                                       .arg(imageFormatName(image.info.format).toUpper(),
                                            image.info.lossy ? "was" : "may have been"));
    return record;
}

} // namespace

Record imageRecord(const OutgoingSample& sample, const EmbeddedImage& image, const ImagePacking& packing) {
    PackedImage packed = packImage(sample, image, packing);
    if (fitsType4(sample, packing, packed.info) &&
        (packed.compression == "NONE" || packed.compression == "WSQ20"))
        return type4Record(sample, std::move(packed));
    return taggedImageRecord(sample, std::move(packed));
}

} // namespace whorl::ansi_nist
