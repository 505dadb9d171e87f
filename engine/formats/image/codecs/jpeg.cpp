#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/codecs/exif.h"
#include "engine/formats/image/image_text.h"
#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"

#include <QScopeGuard>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include <jpeglib.h>
// Needs jpeglib.h ahead of it.
#include <jerror.h>

namespace whorl {
namespace {

/// Real progressive files have about ten; each one costs a pass over the whole image.
constexpr int maxJpegScans = 100;

QString jpegMessage(j_common_ptr codec) {
    std::array<char, JMSG_LENGTH_MAX> text{};
    codec->err->format_message(codec, text.data());
    return QString::fromLatin1(text.data());
}

[[noreturn]] void failInJpeg(j_common_ptr codec) {
    if (codec->err->msg_code == JERR_OUT_OF_MEMORY)
        throw std::bad_alloc();
    const auto* decoder = reinterpret_cast<j_decompress_ptr>(codec);
    ByteReader place(*static_cast<const ByteView*>(codec->client_data));
    place.skip(place.remaining() - (decoder->src ? decoder->src->bytes_in_buffer : place.remaining()));
    place.fail(ImageText::tr("the JPEG image is damaged or cut short: %1").arg(jpegMessage(codec)));
}

/// Stray bytes are harmless among the headers, or as padding; after a scan they mean that it lost step.
bool strayBytesAreHarmless(const jpeg_decompress_struct& decoder) {
    const ByteView file = *static_cast<const ByteView*>(decoder.client_data);
    const ByteView ahead = file.first(file.size() - decoder.src->bytes_in_buffer);
    const ByteView stray = ahead.last(std::min<std::size_t>(ahead.size(), decoder.err->msg_parm.i[0]));
    return decoder.input_scan_number == 0 || std::ranges::all_of(stray, [](int byte) { return byte == 0; });
}

/// libjpeg only warns of missing and corrupt data, and fills in grey.
void onJpegMessage(j_common_ptr codec, int level) {
    const int code = codec->err->msg_code;
    if (level >= 0 || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL ||
        (code == JWRN_EXTRANEOUS_DATA && strayBytesAreHarmless(*reinterpret_cast<j_decompress_ptr>(codec))))
        return;
    failInJpeg(codec);
}

StoredImage describeJpeg(const jpeg_decompress_struct& decoder) {
    StoredImage image{decoder.image_width, decoder.image_height,
                      PixelLayout::plain(decoder.num_components, 8)};
    if (decoder.out_color_space == JCS_CMYK)
        image.layout.colour =
            decoder.saw_Adobe_marker ? PixelLayout::Colour::InvertedCmyk : PixelLayout::Colour::Cmyk;
    image.lossy = true;
    image.resolution = resolutionIn(decoder.density_unit + 1, decoder.X_density, decoder.Y_density);
    for (jpeg_saved_marker_ptr marker = decoder.marker_list; marker; marker = marker->next) {
        if (const ByteView block(marker->data, marker->data_length); ByteReader(block).startsWith("Exif")) {
            applyExif(block, image);
            break;
        }
    }
    return image;
}

/// Collects an encoder's output.
struct JpegDestination : jpeg_destination_mgr {
    JpegDestination() : jpeg_destination_mgr{} {
        init_destination = [](j_compress_ptr encoder) { drain(encoder, 0); };
        empty_output_buffer = [](j_compress_ptr encoder) { return drain(encoder, bufferSize); };
        term_destination = [](j_compress_ptr encoder) {
            drain(encoder, bufferSize - encoder->dest->free_in_buffer);
        };
    }

    static boolean drain(j_compress_ptr encoder, std::size_t count) {
        auto* self = static_cast<JpegDestination*>(encoder->dest);
        self->writer.append({self->buffer.data(), count});
        self->next_output_byte = self->buffer.data();
        self->free_in_buffer = bufferSize;
        return TRUE;
    }

    static constexpr std::size_t bufferSize = 16384;
    std::array<std::uint8_t, bufferSize> buffer;
    ByteWriter writer;
};

} // namespace

void readJpeg(ByteView file, PixelSink& sink) {
    jpeg_error_mgr errors{};
    jpeg_decompress_struct decoder{};
    decoder.err = jpeg_std_error(&errors);
    errors.error_exit = failInJpeg;
    errors.emit_message = onJpegMessage;
    decoder.client_data = &file;
    jpeg_create_decompress(&decoder);
    const auto release = qScopeGuard([&] { jpeg_destroy_decompress(&decoder); });
    jpeg_progress_mgr progress{};
    progress.progress_monitor = [](j_common_ptr codec) {
        if (reinterpret_cast<j_decompress_ptr>(codec)->input_scan_number > maxJpegScans)
            fail(ImageText::tr("the JPEG image has more than %1 scans").arg(maxJpegScans));
    };
    decoder.progress = &progress;
    jpeg_mem_src(&decoder, file.data(), file.size());
    jpeg_save_markers(&decoder, JPEG_APP0 + 1, 0xFFFF);
    jpeg_read_header(&decoder, TRUE);
    if (!sink.begin(describeJpeg(decoder)))
        return;

    jpeg_start_decompress(&decoder);
    Bytes row(std::size_t{decoder.output_width} * decoder.output_components);
    JSAMPROW rows = row.data();
    for (unsigned y = 0; y < decoder.output_height; ++y) {
        jpeg_read_scanlines(&decoder, &rows, 1);
        sink.putRow(y, row.data());
    }
    jpeg_finish_decompress(&decoder);
}

Bytes writeJpeg(const Raster& raster, int tablePercent, std::optional<double> ppi) {
    jpeg_error_mgr errors{};
    jpeg_compress_struct encoder{};
    encoder.err = jpeg_std_error(&errors);
    errors.error_exit = [](j_common_ptr codec) { fail(jpegMessage(codec)); };
    jpeg_create_compress(&encoder);
    const auto release = qScopeGuard([&] { jpeg_destroy_compress(&encoder); });
    JpegDestination destination;
    encoder.dest = &destination;
    encoder.image_width = raster.width();
    encoder.image_height = raster.height();
    encoder.input_components = raster.channels;
    encoder.in_color_space = raster.channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(&encoder);
    jpeg_set_linear_quality(&encoder, tablePercent, TRUE);
    encoder.optimize_coding = TRUE;
    if (ppi) {
        encoder.density_unit = 1;
        encoder.X_density = encoder.Y_density = std::lround(*ppi);
    }
    jpeg_start_compress(&encoder, TRUE);
    for (int y = 0; y < raster.height(); ++y) {
        auto* row = const_cast<JSAMPROW>(raster.bytes.row(y));
        jpeg_write_scanlines(&encoder, &row, 1);
    }
    jpeg_finish_compress(&encoder);
    return destination.writer.finish();
}

} // namespace whorl
