#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/image_text.h"
#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"

#include <algorithm>
#include <cmath>

// Qt's reader takes half a file for a whole one, and invents a resolution.
namespace whorl {
namespace {

enum BmpCompression : std::uint32_t { BmpPlain, BmpRle8, BmpRle4, BmpBitFields, BmpAlphaBitFields = 6 };

constexpr std::uint32_t bmpFileHeaderSize = 14;
constexpr std::uint32_t bmpCoreHeaderSize = 12;
constexpr std::uint32_t bmpInfoHeaderSize = 40;

struct BmpHeader {
    StoredImage image;
    std::uint32_t pixelOffset = 0;
    std::uint32_t compression = BmpPlain;
    int depth = 0;
    bool topDown = false;
    /// Red, green, blue, alpha.
    std::array<std::uint32_t, 4> masks = {0xFF0000, 0xFF00, 0xFF, 0};

    bool runLength() const { return compression == BmpRle8 || compression == BmpRle4; }
    int rowAt(int stored) const { return topDown ? stored : image.height - 1 - stored; }
};

std::size_t bmpRowBytes(std::int64_t width, int depth) {
    return (width * depth + 31) / 32 * 4;
}

void readBmpColours(ByteReader& reader, std::uint32_t headerSize, std::uint32_t colours, BmpHeader& bmp) {
    PixelLayout& layout = bmp.image.layout;
    if (bmp.depth > 8) {
        layout = PixelLayout::plain(3, 8);
        if (bmp.masks[3] != 0)
            layout = {PixelLayout::Colour::Rgb, 4, 8, PixelLayout::Alpha::Straight};
        return;
    }
    layout = {PixelLayout::Colour::Palette, 1, bmp.runLength() ? 8 : bmp.depth};
    const std::size_t entrySize = headerSize == bmpCoreHeaderSize ? 3 : 4;
    const std::uint32_t possible = 1U << bmp.depth;
    for (colours = colours > 0 ? std::min(colours, possible) : possible;
         colours > 0 && reader.offset() + entrySize <= bmp.pixelOffset; --colours) {
        const ByteView entry = reader.take(entrySize);
        layout.palette.push_back({entry[2], entry[1], entry[0]});
    }
}

BmpHeader readBmpHeader(ByteReader reader) {
    BmpHeader bmp;
    reader.skip(10);
    bmp.pixelOffset = reader.u32();
    const std::uint32_t size = reader.u32();
    if (size != bmpCoreHeaderSize && size < bmpInfoHeaderSize)
        reader.fail(ImageText::tr("the BMP header has an unknown size"));
    ByteReader header = reader.section(size - 4);
    const bool core = size == bmpCoreHeaderSize;
    bmp.image.width = core ? header.u16() : header.i32();
    const std::int64_t height = core ? header.u16() : header.i32();
    bmp.image.height = std::abs(height);
    bmp.topDown = height < 0;
    header.skip(2);
    bmp.depth = header.u16();
    std::uint32_t colours = 0;
    if (!core) {
        bmp.compression = header.u32();
        header.skip(4);
        bmp.image.resolution = Resolution{header.i32() / inchesPerMetre, header.i32() / inchesPerMetre};
        colours = header.u32();
        header.skip(4);
    }
    const auto depthIn = [&](std::initializer_list<int> depths) {
        return std::ranges::count(depths, bmp.depth) > 0;
    };
    const bool withoutMasks = (bmp.compression == BmpPlain && depthIn({1, 2, 4, 8, 24, 32})) ||
                              (bmp.compression == BmpRle8 && bmp.depth == 8) ||
                              (bmp.compression == BmpRle4 && bmp.depth == 4);
    if ((bmp.compression == BmpBitFields || bmp.compression == BmpAlphaBitFields) && depthIn({16, 32})) {
        ByteReader& masks = header.atEnd() ? reader : header;
        const bool hasAlpha = header.remaining() >= 16 || bmp.compression == BmpAlphaBitFields;
        bmp.masks = {masks.u32(), masks.u32(), masks.u32(), hasAlpha ? masks.u32() : 0};
    } else if (bmp.compression == BmpPlain && bmp.depth == 16) {
        bmp.masks = {0x7C00, 0x3E0, 0x1F, 0};
    } else if (!withoutMasks) {
        header.fail(ImageText::tr("BMP compression %1 at %2 bits is not supported")
                        .arg(bmp.compression)
                        .arg(bmp.depth));
    }
    readBmpColours(reader, size, colours, bmp);
    if (bmp.pixelOffset < reader.offset())
        reader.fail(ImageText::tr("the BMP pixels overlap the header"));
    return bmp;
}

void unpackBmpColours(ByteView stored, const BmpHeader& bmp, Bytes& row) {
    if (bmp.depth == 24) {
        for (std::size_t at = 0; at < row.size(); at += 3)
            std::reverse_copy(&stored[at], &stored[at] + 3, &row[at]);
        return;
    }
    const int samples = bmp.image.layout.samples;
    ByteReader pixels(stored, std::endian::little);
    for (std::size_t at = 0; at < row.size(); at += samples) {
        const std::uint64_t pixel = pixels.number(bmp.depth / 8);
        for (int sample = 0; sample < samples; ++sample) {
            const std::uint32_t mask = bmp.masks[sample];
            row[at + sample] = mask != 0 ? ((pixel & mask) * 255 + mask / 2) / mask : 0;
        }
    }
}

void readBmpRuns(ByteReader& reader, const BmpHeader& bmp, PixelSink& sink) {
    // Writers may run on into the padding of a row.
    Bytes row(bmpRowBytes(bmp.image.width, bmp.depth) * 8 / bmp.depth);
    std::size_t x = 0;
    int y = 0;
    const auto endRows = [&](std::int64_t count) {
        for (; count > 0 && y < bmp.image.height; --count) {
            sink.putRow(bmp.rowAt(y++), row.data());
            std::ranges::fill(row, 0);
        }
    };
    const auto paint = [&](std::size_t count, ByteView pattern) {
        if (x + count > row.size() || y == bmp.image.height)
            reader.fail(ImageText::tr("the BMP image is damaged: a run leaves the image"));
        for (std::size_t i = 0; i < count; ++i) {
            const int byte = pattern[i * bmp.depth / 8 % pattern.size()];
            row[x++] = bmp.depth == 8 ? byte : i % 2 == 0 ? byte >> 4 : byte & 15;
        }
    };
    enum Escape { EndOfRow, EndOfImage, Move };
    for (;;) {
        if (const int repeats = reader.u8(); repeats > 0) {
            paint(repeats, reader.take(1));
        } else if (const int escape = reader.u8(); escape == EndOfRow) {
            endRows(1);
            x = 0;
        } else if (escape == EndOfImage) {
            if (y < bmp.image.height - 1)
                reader.fail(ImageText::tr("the BMP image is damaged: it ends before its last row"));
            return endRows(1);
        } else if (escape == Move) {
            x += reader.u8();
            endRows(reader.u8());
        } else {
            paint(escape, reader.take((escape * bmp.depth + 15) / 16 * 2));
        }
    }
}

} // namespace

void readBmp(ByteView file, PixelSink& sink) {
    ByteReader reader(file, std::endian::little);
    const BmpHeader bmp = readBmpHeader(reader);
    checkImageSize(bmp.image.width, bmp.image.height);
    reader.skip(bmp.pixelOffset);
    const std::size_t rowBytes = bmpRowBytes(bmp.image.width, bmp.depth);
    if (!bmp.runLength())
        reader = reader.section(rowBytes * bmp.image.height);
    if (!sink.begin(bmp.image))
        return;
    if (bmp.runLength())
        return readBmpRuns(reader, bmp, sink);
    Bytes row(bmp.image.width * bmp.image.layout.samples);
    for (int y = 0; y < bmp.image.height; ++y) {
        const ByteView stored = reader.take(rowBytes);
        if (bmp.depth > 8)
            unpackBmpColours(stored, bmp, row);
        sink.putRow(bmp.rowAt(y), bmp.depth > 8 ? row.data() : stored.data());
    }
}

Bytes writeBmp(const Raster& raster, std::optional<double> ppi) {
    const int depth = 8 * raster.channels;
    const std::uint32_t colours = raster.channels == 1 ? 256 : 0;
    const std::uint32_t pixelOffset = bmpFileHeaderSize + bmpInfoHeaderSize + 4 * colours;
    Bytes row(bmpRowBytes(raster.width(), depth));
    const std::uint64_t perMetre = std::lround(ppi.value_or(0) * inchesPerMetre);
    ByteWriter writer(std::endian::little);
    writer.text("BM");
    writer.u32(pixelOffset + row.size() * raster.height());
    writer.u32(0);
    writer.u32(pixelOffset);
    writer.u32(bmpInfoHeaderSize);
    writer.u32(raster.width());
    writer.u32(raster.height());
    writer.u16(1);
    writer.u16(depth);
    writer.u32(BmpPlain);
    writer.u32(row.size() * raster.height());
    writer.u32(perMetre);
    writer.u32(perMetre);
    writer.u32(colours);
    writer.u32(0);
    for (std::uint32_t level = 0; level < colours; ++level)
        writer.u32(level * 0x010101);
    for (int y = raster.height() - 1; y >= 0; --y) {
        std::copy_n(raster.bytes.row(y), raster.bytes.width(), row.begin());
        for (int at = 0; raster.channels == 3 && at < raster.bytes.width(); at += 3)
            std::swap(row[at], row[at + 2]);
        writer.append(row);
    }
    return writer.finish();
}

} // namespace whorl
