#include "engine/documents/packed_images.h"

#include "engine/formats/image/image_file.h"
#include "engine/formats/io/byte_reader.h"

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace whorl {
namespace {

/// A stand-in is a square of one colour, which is its number.
constexpr int standInSide = 2;

Bytes pngOfImage(const QImage& image) {
    const bool grey = image.format() == QImage::Format_Grayscale8;
    const QImage plain = grey ? image : image.convertToFormat(QImage::Format_RGB888);
    Raster raster = blankRaster(plain.width(), plain.height(), grey ? 1 : 3, 8);
    for (int y = 0; y < plain.height(); ++y)
        std::copy_n(plain.constScanLine(y), raster.bytes.width(), raster.bytes.row(y));
    return encodeImage(raster, ImageFormat::Png, std::nullopt);
}

/// A PNG's IDAT chunks together are a Flate stream with PDF's predictor 15 (ISO 32000-1, 7.4.4.4).
void fillImageStream(QPDFObjectHandle stream, ByteView png) {
    constexpr std::size_t signatureBytes = 8, checksumBytes = 4;
    std::string pixels;
    for (ByteReader chunks(png.subspan(signatureBytes)); !chunks.atEnd(); chunks.skip(checksumBytes)) {
        const std::uint32_t size = chunks.u32();
        const bool wanted = chunks.text(4) == "IDAT";
        if (const std::string_view content = chunks.text(size); wanted)
            pixels += content;
    }
    using Object = QPDFObjectHandle;
    const ImageInfo info = readImageInfo(png);
    stream.replaceStreamData(pixels, Object::newName("/FlateDecode"),
                             Object::newDictionary({{"/Predictor", Object::newInteger(15)},
                                                    {"/Colors", Object::newInteger(info.channels)},
                                                    {"/Columns", Object::newInteger(info.width)}}));
    Object keys = stream.getDict();
    keys.replaceKey("/Width", Object::newInteger(info.width));
    keys.replaceKey("/Height", Object::newInteger(info.height));
    keys.replaceKey("/ColorSpace", Object::newName(info.channels == 1 ? "/DeviceGray" : "/DeviceRGB"));
}

/// None for any other object.
std::optional<QRgb> colourOfStandIn(QPDFObjectHandle object) {
    if (!object.isImage() || object.getDict().getKey("/Width").getIntValue() != standInSide)
        return std::nullopt;
    const std::shared_ptr<Buffer> pixels = object.getStreamData();
    const unsigned char* first = pixels->getBuffer();
    // Qt may store a grey one with one channel.
    const int step = pixels->getSize() > standInSide * standInSide ? 1 : 0;
    return qRgb(first[0], first[step], first[2 * step]);
}

} // namespace

QImage PackedImages::standInFor(const QImage& image) {
    QImage& standIn = standIns_[pngOfImage(image)];
    if (standIn.isNull()) {
        standIn = QImage(standInSide, standInSide, QImage::Format_RGB32);
        standIn.fill(QColor::fromRgb(static_cast<QRgb>(standIns_.size())));
    }
    return standIn;
}

QByteArray PackedImages::putInto(const QByteArray& pdf) {
    if (standIns_.empty())
        return pdf;
    std::map<QRgb, ByteView> files;
    for (const auto& [png, standIn] : standIns_)
        files[standIn.pixel(0, 0)] = png;
    QPDF document;
    document.processMemoryFile("", pdf.constData(), pdf.size());
    for (const QPDFObjectHandle& object : document.getAllObjects())
        if (const std::optional<QRgb> colour = colourOfStandIn(object))
            fillImageStream(object, files.at(*colour));
    standIns_.clear();

    QPDFWriter writer(document);
    writer.setOutputMemory();
    writer.setStreamDataMode(qpdf_s_preserve);
    writer.write();
    const std::shared_ptr<Buffer> written = writer.getBufferSharedPointer();
    return asText({written->getBuffer(), written->getSize()}).toByteArray();
}

} // namespace whorl
