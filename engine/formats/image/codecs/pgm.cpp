#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/image_text.h"
#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"

#include <QtEndian>

#include <string>

// Netpbm: P1 to P3 are bitmap, grey and colour as text, P4 to P6 the same as bytes.
namespace whorl {
namespace {

bool isDigit(int character) {
    return character >= '0' && character <= '9';
}

/// Takes the character that ends the number too. The pixels of a text bitmap need none.
int readPgmNumber(ByteReader& reader, bool oneDigit = false) {
    int character = reader.u8();
    for (bool comment = false; comment || !isDigit(character); character = reader.u8()) {
        comment = character == '#' || (comment && character != '\n' && character != '\r');
        if (!comment && character > ' ')
            reader.fail(ImageText::tr("the PGM image is damaged: a number is missing"));
    }
    int value = character - '0';
    while (!oneDigit && isDigit(character = reader.u8())) {
        if (value >= 100'000'000)
            reader.fail(ImageText::tr("the PGM image is damaged: a number is too large"));
        value = 10 * value + character - '0';
    }
    return value;
}

} // namespace

void readPgm(ByteView file, PixelSink& sink) {
    ByteReader reader(file);
    const int kind = reader.take(2)[1] - '1';
    const bool text = kind < 3;
    const bool bitmap = kind % 3 == 0;
    StoredImage image{readPgmNumber(reader), readPgmNumber(reader)};
    checkImageSize(image.width, image.height);
    const int white = bitmap ? 1 : readPgmNumber(reader);
    if (white < 1 || white > 0xFFFF)
        reader.fail(ImageText::tr("the PGM image is damaged: its largest value is given as %1").arg(white));
    PixelLayout& layout = image.layout;
    layout = PixelLayout::plain(kind % 3 == 2 ? 3 : 1, white > 255 ? 16 : bitmap && !text ? 1 : 8);
    layout.maxValue = white;
    if (bitmap)
        layout.colour = PixelLayout::Colour::WhiteIsZero;
    const std::size_t rowSamples = image.width * layout.samples;
    const std::size_t rowBytes = (rowSamples * layout.bits + 7) / 8;
    // Text takes at least a byte a sample.
    ByteReader(reader).skip((text ? rowSamples : rowBytes) * image.height);
    if (!sink.begin(image))
        return;

    std::vector<std::uint16_t> wide(rowSamples);
    Bytes narrow(rowSamples);
    for (int y = 0; y < image.height; ++y) {
        if (text) {
            for (std::size_t i = 0; i < rowSamples; ++i)
                narrow[i] = wide[i] = std::min(white, readPgmNumber(reader, bitmap));
        } else if (layout.bits == 16) {
            qFromBigEndian<std::uint16_t>(reader.take(rowBytes).data(), rowSamples, wide.data());
        }
        if (layout.bits == 16)
            sink.putRow(y, wide.data());
        else
            sink.putRow(y, text ? narrow.data() : reader.take(rowBytes).data());
    }
}

Bytes writePgm(const Raster& raster) {
    ByteWriter writer;
    writer.text("P5\n" + std::to_string(raster.width()) + ' ' + std::to_string(raster.height()) +
                (raster.bits == 8 ? "\n255\n" : "\n65535\n"));
    const std::size_t start = writer.size();
    writer.append(raster.bytes.cells());
    Bytes file = writer.finish();
    if (raster.bits == 16)
        qToBigEndian<std::uint16_t>(&file[start], (file.size() - start) / 2, &file[start]);
    return file;
}

} // namespace whorl
