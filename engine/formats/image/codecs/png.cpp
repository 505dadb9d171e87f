#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/codecs/exif.h"
#include "engine/formats/image/image_text.h"
#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"

#include <QScopeGuard>

#include <png.h>
#include <zlib.h>

#include <cmath>

namespace whorl {
namespace {

void ignorePngWarning(png_structp, png_const_charp) {}

void useProcessorByteOrder(png_structp png) {
    if constexpr (std::endian::native == std::endian::little)
        png_set_swap(png);
}

StoredImage describePng(png_structp png, png_infop info) {
    StoredImage image{png_get_image_width(png, info), png_get_image_height(png, info)};
    image.layout = PixelLayout::plain(png_get_color_type(png, info) & PNG_COLOR_MASK_COLOR ? 3 : 1,
                                      png_get_bit_depth(png, info));
    image.layout.samples = png_get_channels(png, info);
    if (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA)
        image.layout.alpha = PixelLayout::Alpha::Straight;

    png_colorp palette = nullptr;
    int colours = 0;
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE &&
        png_get_PLTE(png, info, &palette, &colours)) {
        image.layout.colour = PixelLayout::Colour::Palette;
        for (const png_color& entry : std::span(palette, colours))
            image.layout.palette.push_back({entry.red, entry.green, entry.blue});
    }
    png_uint_32 x = 0;
    png_uint_32 y = 0;
    if (int unit = 0; png_get_pHYs(png, info, &x, &y, &unit) && unit == PNG_RESOLUTION_METER)
        image.resolution = Resolution{x / inchesPerMetre, y / inchesPerMetre};

    png_uint_32 exifSize = 0;
    if (png_bytep exif = nullptr; png_get_eXIf_1(png, info, &exifSize, &exif)) {
        ByteWriter block;
        block.text("Exif");
        block.u16(0);
        block.append({exif, exifSize});
        applyExif(block.finish(), image);
    }
    return image;
}

} // namespace

void readPng(ByteView file, PixelSink& sink) {
    ByteReader reader(file);
    const auto onError = [](png_structp png, png_const_charp cause) {
        static_cast<ByteReader*>(png_get_error_ptr(png))
            ->fail(ImageText::tr("the PNG image is damaged: %1").arg(QLatin1String(cause)));
    };
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, onError, ignorePngWarning);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_read_struct(&png, &info, nullptr); });
    png_set_read_fn(png, &reader, [](png_structp from, png_bytep out, std::size_t count) {
        std::ranges::copy(static_cast<ByteReader*>(png_get_io_ptr(from))->take(count), out);
    });
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and colour profiles are never used, and could inflate without bound.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER,
                                reinterpret_cast<png_const_bytep>("zTXt\0iTXt\0iCCP"), 3);
    png_read_info(png, info);
    checkImageSize(png_get_image_width(png, info), png_get_image_height(png, info));
    if (png_get_valid(png, info, PNG_INFO_tRNS))
        png_set_expand(png);
    useProcessorByteOrder(png);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (!sink.begin(describePng(png, info)))
        return;

    // An interlaced row is only whole after the last pass.
    const int height = sink.image().height;
    Grid<std::uint8_t> rows(png_get_rowbytes(png, info), passes > 1 ? height : 1);
    for (int pass = 1; pass <= passes; ++pass) {
        for (int y = 0; y < height; ++y) {
            std::uint8_t* row = rows.row(y % rows.height());
            png_read_row(png, row, nullptr);
            if (pass == passes)
                sink.putRow(y, row);
        }
    }
    png_read_end(png, nullptr);
}

Bytes writePng(const Raster& raster, std::optional<double> ppi) {
    ByteWriter writer;
    png_structp png = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, png_const_charp cause) { throw Error(cause); },
        ignorePngWarning);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    const auto append = [](png_structp to, png_bytep bytes, std::size_t count) {
        static_cast<ByteWriter*>(png_get_io_ptr(to))->append({bytes, count});
    };
    png_set_write_fn(png, &writer, append, [](png_structp) {});
    png_set_IHDR(png, info, raster.width(), raster.height(), raster.bits,
                 raster.channels == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (ppi) {
        const png_uint_32 perMetre = std::lround(*ppi * inchesPerMetre);
        png_set_pHYs(png, info, perMetre, perMetre, PNG_RESOLUTION_METER);
    }
    // Scans have no long repeats to find: looking for them costs time and saves nothing.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_PAETH);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    useProcessorByteOrder(png);
    for (int y = 0; y < raster.height(); ++y)
        png_write_row(png, raster.bytes.row(y));
    png_write_end(png, nullptr);
    return writer.finish();
}

} // namespace whorl
