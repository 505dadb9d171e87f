#include "engine/workflows/conversion.h"

#include "engine/core/features.h"
#include "engine/extraction/resample.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/wsq/wsq.h"
#include "engine/workflows/file_summary.h"
#include "engine/workflows/internal/print_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

namespace whorl {
namespace {

struct ConversionText {
    Q_DECLARE_TR_FUNCTIONS(Conversion)
};

Overwrite overwriteFor(const Conversion& conversion, const QString& path) {
    return path == conversion.output ? conversion.overwrite : conversion.overwriteFurther;
}

QStringList outputPaths(const Conversion& conversion, int count) {
    const QString ending = QFileInfo(conversion.output).suffix();
    if (ending.compare(u"whorl", Qt::CaseInsensitive) == 0)
        fail(ConversionText::tr("%1: this is a case's name; choose another").arg(conversion.output));
    const qsizetype stemEnd = conversion.output.size() - (ending.isEmpty() ? 0 : ending.size() + 1);
    QStringList paths{conversion.output};
    for (int number = 2; number <= count; ++number)
        paths.append(QString(conversion.output).insert(stemEnd, QStringLiteral("-%1").arg(number)));
    for (const QString& path : paths) {
        checkNotOriginal(path, conversion.input.path);
        checkOverwrite(path, overwriteFor(conversion, path));
    }
    return paths;
}

QStringList lossesOf(const ImageInfo& before, const ImageInfo& after) {
    QStringList losses;
    if (after.channels < before.channels)
        losses.append(ConversionText::tr("colour was turned to grey"));
    if (after.bits < before.bits)
        losses.append(ConversionText::tr("16 bits were reduced to 8; TIFF and JPEG 2000 keep them"));
    if (before.ppi >= minTaggedPpi && !after.ppi)
        losses.append(ConversionText::tr("this format cannot hold the resolution, %1 ppi").arg(*before.ppi));
    if (before.unequalPpi)
        losses.append(ConversionText::tr("its pixels, at %1 × %2 ppi, were resampled to square ones")
                          .arg(before.unequalPpi->x)
                          .arg(before.unequalPpi->y));
    if (isReconstruction(before.format) && !isReconstruction(after.format))
        losses.append(
            ConversionText::tr("it is a reconstruction from a sparse file, and this format cannot say so"));
    if (before.lossy && after.lossy)
        losses.append(
            ConversionText::tr("the source was already compressed with loss, and has now lost more"));
    if (after.format == ImageFormat::Wsq && before.ppi && std::abs(*before.ppi - workingPpi) > 10)
        losses.append(ConversionText::tr("WSQ is meant for 500 ppi, and this image has %1").arg(*before.ppi));
    return losses;
}

void reduceTo500Ppi(DecodedRaster& image) {
    if (!image.info.ppi)
        fail(ConversionText::tr("it cannot be reduced to 500 ppi without knowing its resolution; give one"));
    const Resolution axes = image.info.unequalPpi.value_or(Resolution{workingPpi, workingPpi});
    if (const double least = std::min({*image.info.ppi, axes.x, axes.y}); least < workingPpi)
        fail(ConversionText::tr("it has only %1 ppi, and nothing is scaled up").arg(least));
    image.raster = {1, 8, toWorkingScale(toGrey(image.raster), *image.info.ppi)};
    image.info.width = image.raster.width();
    image.info.height = image.raster.height();
    image.info.ppi = workingPpi;
}

using ImageEncoder = std::function<Bytes(Raster raster, std::optional<double> ppi)>;

/// `bare` says that what `encode` makes has no header.
std::vector<ConvertedImage> writeEach(const Conversion& conversion, const ImageEncoder& encode, bool bare,
                                      const Job& job) {
    const PrintSource& source = conversion.input;
    const Bytes bytes = readFile(source.path);
    const PrintFile input = naming(source.path, [&] { return PrintFile(bytes, source); });
    std::vector<PrintFile::Part> parts = input.parts();
    std::erase_if(parts, [](const PrintFile::Part& part) { return !part.hasImage; });
    if (parts.empty())
        fail(ConversionText::tr("%1: it holds minutiae, and no image").arg(source.path));
    const QStringList paths = outputPaths(conversion, parts.size());
    std::vector<ConvertedImage> results;
    for (const PrintFile::Part& part : parts) {
        job.throwIfCancelled();
        const QString& path = paths[results.size()];
        const QString place = input.placeOf(part);
        DecodedRaster decoded = naming(place, [&] { return input.readRaster(part); });
        ImageInfo& info = decoded.info;
        if (source.ppi)
            info.ppi = source.ppi;
        if (conversion.to500Ppi)
            naming(place, [&] { reduceTo500Ppi(decoded); });
        const Bytes file = naming(place, [&] { return encode(std::move(decoded.raster), info.ppi); });
        const ImageInfo written = bare ? ImageInfo{} : readImageInfo(file);
        if (written.format == ImageFormat::Wsq &&
            std::min(written.width, written.height) < wsq::leastPortableSide)
            fail(at(place, ConversionText::tr(
                               "other programs misread WSQ under %1 pixels a side; choose another format")
                               .arg(wsq::leastPortableSide)));
        job.throwIfCancelled();
        writeFile(path, file, overwriteFor(conversion, path));
        results.push_back({path, info.width, info.height, written.ppi, file.size(), lossesOf(info, written)});
        job.report(results.size(), paths.size());
    }
    return results;
}

Bytes compressWith(const Codec& codec, const Compression& compression, const GreyImage& image,
                   std::optional<double> ppi, const Job& job) {
    const bool byBitrate = compression.measure == Compression::Measure::Bitrate;
    if (std::optional<Bytes> file =
            byBitrate ? codec.compressAtBitrate(image, ppi, compression.amount) : std::nullopt)
        return std::move(*file);
    const double pixels = image.cells().size();
    const std::size_t maxBytes = byBitrate ? pixels * compression.amount / 8 : pixels / compression.amount;
    Bytes file = codec.compressToSize(image, ppi, maxBytes, job);
    if (file.size() > maxBytes)
        fail(ConversionText::tr(
                 "%1 cannot fit this image into %2 bytes; its smallest file has %3, so compress it less")
                 .arg(compression.codec)
                 .arg(maxBytes)
                 .arg(file.size()));
    return file;
}

} // namespace

std::vector<ConvertedImage> convertImages(const Conversion& conversion, const Job& job) {
    const std::optional<ImageFormat> format = imageFormatForWriting(conversion.output);
    if (!format)
        fail(ConversionText::tr(
                 "%1: the name must end in .png, .tif, .jp2, .j2k, .bmp, .pgm, .raw, .jpg or .wsq")
                 .arg(conversion.output));
    // Fingerprint software reads PNG and PGM as 8 bits, and much of it clips anything deeper to white.
    const bool keepsDepth = format != ImageFormat::Png && format != ImageFormat::Pgm;
    const auto encode = [&](const Raster& raster, std::optional<double> ppi) {
        return keepsDepth || raster.bits == 8 ? encodeImage(raster, *format, ppi)
                                              : encodeImage(toEightBits(raster), *format, ppi);
    };
    return writeEach(conversion, encode, format == ImageFormat::RawGrey, job);
}

std::vector<ConvertedImage> compressImages(const Conversion& conversion, const Compression& compression,
                                           const Job& job) {
    const auto codec = codecNamed(compression.codec, compression.dictionary);
    if (!(compression.amount > 0))
        fail(ConversionText::tr("the ratio or bit rate must be above 0"));
    const auto encode = [&](Raster raster, std::optional<double> ppi) {
        const GreyImage grey = toGrey(std::exchange(raster, {}));
        return compressWith(*codec, compression, grey, ppi, job);
    };
    return writeEach(conversion, encode, false, job);
}

QString describe(const ConvertedImage& image) {
    return ConversionText::tr("%1: %2, %3 bytes, %4:1")
        .arg(image.path, describeSize(image.width, image.height, image.ppi),
             QLocale().toString(qulonglong{image.bytes}), QLocale().toString(image.ratio(), 'f', 1));
}

} // namespace whorl
