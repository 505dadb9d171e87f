#pragma once

#include "engine/formats/huffman/huffman_code.h"
#include "engine/formats/image/image_file.h"

#include <cmath>
#include <random>

// Generated images, and files in forms that Whorl reads but does not write.
namespace whorl::test {

/// Rings at the spacing of ridges, with noise.
inline GreyImage exampleImage(unsigned seed, int width, int height) {
    std::mt19937 random(seed);
    GreyImage image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            image(x, y) =
                120 + 90 * std::sin(0.7 * std::hypot(x - width / 3, y - height / 2)) + random() % 16;
    return image;
}

inline Raster noiseRaster(unsigned seed, int width, int height, int channels, int bits) {
    std::mt19937 random(seed);
    Raster raster = blankRaster(width, height, channels, bits);
    for (std::uint8_t& byte : raster.bytes.cells())
        byte = random() | 0x10;
    return raster;
}

inline double psnr(const GreyImage& a, const GreyImage& b) {
    double squares = 0;
    for (std::size_t at = 0; at < a.cells().size(); ++at)
        squares += std::pow(a.cells()[at] - b.cells()[at], 2);
    return 10 * std::log10(255.0 * 255 * a.cells().size() / squares);
}

/// One interleaved scan at 500 ppi, restarting every `restartRows` rows if that is not 0.
inline Bytes losslessJpeg(const Raster& raster, int predictor, int restartRows = 0) {
    SymbolCounts counts{};
    std::fill_n(counts.begin(), 17, 1);
    const HuffmanCode code = bestHuffmanCode(counts);
    ByteWriter out;
    const auto words = [&](std::initializer_list<int> values) {
        for (const int value : values)
            out.u16(value);
    };
    const int step = raster.channels;
    words({0xFFD8, 0xFFE0, 16, 0x4A46, 0x4946, 0x0001, 0x0201, 500, 500, 0, 0xFFC3, 8 + 3 * step});
    out.u8(raster.bits);
    words({raster.height(), raster.width()});
    out.u8(step);
    for (int id = 1; id <= step; ++id)
        out.number(id << 16 | 0x1100, 3);
    words({0xFFDD, 4, restartRows * raster.width(), 0xFFC4, 36});
    out.u8(0);
    writeHuffmanCode(out, code);
    words({0xFFDA, 6 + 2 * step});
    out.u8(step);
    for (int id = 1; id <= step; ++id)
        out.u16(id << 8);
    out.number(predictor << 16, 3);

    const auto sample = [&](int at, int y) -> int {
        const std::uint8_t* row = raster.bytes.row(std::max(y, 0));
        return at < 0 ? 0 : raster.bits == 8 ? row[at] : reinterpret_cast<const std::uint16_t*>(row)[at];
    };
    const int rows = restartRows > 0 ? restartRows : raster.height();
    for (int top = 0; top < raster.height(); top += rows) {
        if (top > 0)
            out.u16(0xFFD0 + (top / rows - 1) % 8);
        CodedBitWriter bits(32 * raster.bytes.cells().size());
        for (int y = top; y < std::min(top + rows, raster.height()); ++y) {
            for (int at = 0; at < raster.width() * step; ++at) {
                const int a = sample(at - step, y), b = sample(at, y - 1), c = sample(at - step, y - 1);
                const std::array guesses{
                    1 << (raster.bits - 1), a,          b, c, a + b - c, a + ((b - c) >> 1),
                    b + ((a - c) >> 1),     (a + b) / 2};
                const int rule = y == top ? (at < step ? 0 : 1) : (at < step ? 2 : predictor);
                const int difference = static_cast<std::int16_t>(sample(at, y) - guesses[rule]);
                const int size = std::bit_width<unsigned>(std::abs(difference));
                bits.put(code[size].bits, code[size].length);
                if (size < 16)
                    bits.put(difference < 0 ? difference + (1 << size) - 1 : difference, size);
            }
        }
        bits.finish(out);
    }
    out.u16(0xFFD9);
    return out.finish();
}

/// `tables` are the masks or the palette that follow a 40-byte header.
inline Bytes bmpFile(int width, int height, int depth, int compression,
                     const std::vector<std::uint32_t>& tables, const Bytes& pixels) {
    ByteWriter out(std::endian::little);
    out.text("BM");
    const int start = 54 + 4 * tables.size();
    for (const int field : {start + int(pixels.size()), 0, start, 40, width, height, depth << 16 | 1,
                            compression, 0, 19685, 19685, 0, 0})
        out.u32(static_cast<std::uint32_t>(field));
    for (const std::uint32_t entry : tables)
        out.u32(entry);
    out.append(pixels);
    return out.finish();
}

/// Each is 4 × 2 pixels: black, white, black, white above four of white.
inline std::vector<Bytes> unusualBmpFiles() {
    const std::vector<std::uint32_t> palette{0, 0xFFFFFF};
    return {
        bmpFile(4, 2, 1, 0, palette, {0xF0, 0, 0, 0, 0x50, 0, 0, 0}),
        bmpFile(4, -2, 4, 0, palette, {0x01, 0x01, 0, 0, 0x11, 0x11, 0, 0}),
        bmpFile(4, 2, 8, 1, palette, {4, 1, 0, 0, 0, 2, 1, 0, 0, 3, 1, 0, 1, 0, 0, 1}),
        bmpFile(4, 2, 4, 2, palette, {4, 0x11, 0, 0, 4, 0x01, 0, 0, 0, 1}),
        bmpFile(4, 2, 16, 3, {0xF800, 0x7E0, 0x1F},
                {255, 255, 255, 255, 255, 255, 255, 255, 0, 0, 255, 255, 0, 0, 255, 255}),
        bmpFile(4, 2, 16, 6, {0xF00, 0xF0, 0xF, 0xF000},
                {0, 0, 0, 0, 0, 0, 0, 0, 0, 0xF0, 255, 255, 0, 0xF0, 255, 255}),
    };
}

/// The same picture as unusualBmpFiles().
inline std::vector<Bytes> unusualPgmFiles() {
    using namespace std::string_view_literals;
    std::vector<Bytes> files;
    for (const std::string_view text :
         {"P1\n4 2\n1010\n0 0 0 0"sv, "P2 # made 12 times\r\n4 2 15\n0 15 0 15\n15 15 15 15\n"sv,
          "P3 4 2 1 0 0 0 1 1 1 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n"sv, "P4 4 2\n\xA0\x00"sv,
          "P5 4 2 1000\n\0\0\3\xE8\0\0\3\xE8\3\xE8\3\xE8\3\xE8\3\xE8"sv})
        files.emplace_back(text.begin(), text.end());
    return files;
}

} // namespace whorl::test
