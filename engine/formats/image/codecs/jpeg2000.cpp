#include "engine/formats/image/codecs/codecs.h"
#include "engine/formats/image/codecs/jp2_boxes.h"
#include "engine/formats/image/codecs/memory_file.h"
#include "engine/formats/image/image_text.h"
#include "engine/formats/io/byte_reader.h"

#include <QRect>
#include <openjpeg.h>
#include <tbb/global_control.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace whorl {
namespace {

/// OpenJPEG holds several 32-bit copies of what it decodes, so a large image is taken in bands of this size.
constexpr std::int64_t jpeg2000BandSamples = 14'000'000;

/// Prints are coded side by side by the caller, but a photograph or a page takes seconds on one thread.
int jpeg2000Threads(std::int64_t samples) {
    constexpr std::int64_t fewestToShare = 3'000'000;
    const int threads = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    return samples >= fewestToShare && threads > 1 ? threads : 0;
}

/// A codec with its stream and image.
struct OpenJpeg {
    OpenJpeg(opj_codec_t* created, ByteView content)
        : file{content},
          codec(created, opj_destroy_codec),
          stream(opj_stream_default_create(!content.empty()), opj_stream_destroy) {
        const auto onError = [](const char* message, void* text) {
            if (auto* first = static_cast<QString*>(text); first->isEmpty())
                *first = QString::fromLatin1(message).simplified();
        };
        opj_set_error_handler(codec.get(), onError, &complaint);
        opj_stream_set_user_data(stream.get(), &file, nullptr);
        opj_stream_set_user_data_length(stream.get(), content.size());
        opj_stream_set_read_function(stream.get(), [](void* out, std::size_t count, void* handle) {
            const std::size_t read = MemoryFile::of(handle).read(out, count);
            return read > 0 ? read : static_cast<std::size_t>(-1);
        });
        opj_stream_set_write_function(stream.get(), [](void* bytes, std::size_t count, void* handle) {
            return MemoryFile::of(handle).write(bytes, count);
        });
        opj_stream_set_skip_function(stream.get(), [](OPJ_OFF_T count, void* handle) {
            MemoryFile::of(handle).position += count;
            return count;
        });
        opj_stream_set_seek_function(stream.get(), [](OPJ_OFF_T position, void* handle) {
            MemoryFile::of(handle).position = position;
            return OPJ_TRUE;
        });
    }

    MemoryFile file;
    QString complaint;
    std::unique_ptr<opj_codec_t, decltype(&opj_destroy_codec)> codec;
    std::unique_ptr<opj_stream_t, decltype(&opj_stream_destroy)> stream;
    std::unique_ptr<opj_image_t, decltype(&opj_image_destroy)> image{nullptr, opj_image_destroy};
};

class Jpeg2000Decoder : OpenJpeg {
public:
    explicit Jpeg2000Decoder(ByteView content, int threads = 0)
        : OpenJpeg(opj_create_decompress(ByteReader(content).startsWith(jp2Signature) ? OPJ_CODEC_JP2
                                                                                      : OPJ_CODEC_J2K),
                   content) {
        opj_dparameters_t parameters;
        opj_set_default_decoder_parameters(&parameters);
        check(opj_setup_decoder(codec.get(), &parameters) &&
              opj_decoder_set_strict_mode(codec.get(), OPJ_TRUE));
        opj_codec_set_threads(codec.get(), threads);
        opj_image_t* header = nullptr;
        const bool read = opj_read_header(stream.get(), codec.get(), &header);
        image.reset(header);
        check(read);
        whole_ = QRect(image->x0, image->y0, image->x1 - image->x0, image->y1 - image->y0);
    }

    bool usesIrreversibleWavelet() const {
        const auto info = codestreamInfo();
        return info && info->m_default_tile_info.tccp_info &&
               info->m_default_tile_info.tccp_info->qmfbid == 0;
    }

    /// Only then can decodeRows() be called again.
    bool hasOneTile() const {
        const auto info = codestreamInfo();
        return info && info->tw == 1 && info->th == 1;
    }

    const opj_image_t& decodeRows(int top, int rows) {
        for (opj_image_comp_t& component : std::span(image->comps, image->numcomps))
            opj_image_data_free(std::exchange(component.data, nullptr));
        if (rows != whole_.height())
            check(opj_set_decode_area(codec.get(), image.get(), whole_.x(), whole_.y() + top,
                                      whole_.x() + whole_.width(), whole_.y() + top + rows));
        check(opj_decode(codec.get(), stream.get(), image.get()));
        if (top + rows == whole_.height())
            check(opj_end_decompress(codec.get(), stream.get()));
        for (const opj_image_comp_t& component : std::span(image->comps, image->numcomps))
            check(component.data && component.w > 0 && component.h > 0 && component.prec >= 1 &&
                  component.prec <= 16);
        return *image;
    }

    void check(bool succeeded) const {
        if (!succeeded || !complaint.isEmpty())
            failDamaged("JPEG 2000", complaint.isEmpty()
                                         ? ImageText::tr("its components do not fit its header")
                                         : complaint);
    }

private:
    std::shared_ptr<opj_codestream_info_v2_t> codestreamInfo() const {
        return {opj_get_cstr_info(codec.get()),
                [](opj_codestream_info_v2_t* info) { opj_destroy_cstr_info(&info); }};
    }

    QRect whole_;
};

/// Interleaves one row, with every component at full size and on the scale 0 to `white`.
template <class Sample>
void gatherJpeg2000Row(const opj_image_t& band, unsigned y, int white, std::vector<Sample>& row) {
    const unsigned count = band.numcomps;
    for (unsigned index = 0; index < count; ++index) {
        const opj_image_comp_t& component = band.comps[index];
        const std::int32_t* in =
            component.data + std::size_t{component.w} * std::min(y / component.dy, component.h - 1);
        const std::int64_t ownWhite = (1 << component.prec) - 1;
        const std::int64_t offset = component.sgnd ? (ownWhite + 1) / 2 : 0;
        for (unsigned x = 0; x * count < row.size(); ++x) {
            const unsigned column = std::min(component.dx == 1 ? x : x / component.dx, component.w - 1);
            const auto value = std::clamp<std::int64_t>(in[column] + offset, 0, ownWhite);
            row[x * count + index] = ownWhite == white ? value : value * white / ownWhite;
        }
    }
    for (std::size_t at = 0; band.color_space == OPJ_CLRSPC_SYCC && count >= 3 && at < row.size();
         at += count) {
        const double brightness = row[at];
        const int blue = row[at + 1] - (white + 1) / 2;
        const int red = row[at + 2] - (white + 1) / 2;
        const auto level = [&](double shift) {
            return std::clamp<long>(std::lround(brightness + shift), 0, white);
        };
        row[at] = level(1.402 * red);
        row[at + 1] = level(-0.344136 * blue - 0.714136 * red);
        row[at + 2] = level(1.772 * blue);
    }
}

template <class Sample>
void readJpeg2000Bands(ByteView file, const Jp2Header& header, PixelSink& sink) {
    const StoredImage& image = sink.image();
    std::vector<Sample> row(image.width * image.layout.samples);
    const int bandRows = std::max<int>(1, jpeg2000BandSamples / row.size() / 256) * 256;
    // A study times lossy prints by their own thread.
    const int threads =
        image.lossy && bandRows >= image.height ? 0 : jpeg2000Threads(image.height * std::ssize(row));
    std::optional<Jpeg2000Decoder> decoder;
    for (int top = 0; top < image.height; top += bandRows) {
        // One that goes on keeps the code blocks that two bands share, but maps the channels only once.
        if (!decoder || !decoder->hasOneTile() || header.mapsChannels)
            decoder.emplace(file, threads);
        const int rows = std::min<int>(bandRows, image.height - top);
        const opj_image_t& band = decoder->decodeRows(top, rows);
        decoder->check(int(band.numcomps) == image.layout.samples);
        if (band.color_space == OPJ_CLRSPC_CMYK || band.color_space == OPJ_CLRSPC_EYCC)
            fail(ImageText::tr("JPEG 2000 in this colour space is not supported; save it as grey or RGB"));
        for (int y = 0; y < rows; ++y) {
            gatherJpeg2000Row(band, y, image.layout.maxValue, row);
            sink.putRow(top + y, row.data());
        }
    }
}

opj_image_t* toOpenJpegImage(const Raster& raster) {
    opj_image_cmptparm_t component{};
    component.dx = component.dy = 1;
    component.w = raster.width();
    component.h = raster.height();
    component.prec = raster.bits;
    std::array components{component, component, component};
    opj_image_t* image = opj_image_create(raster.channels, components.data(),
                                          raster.channels == 1 ? OPJ_CLRSPC_GRAY : OPJ_CLRSPC_SRGB);
    if (!image)
        throw std::bad_alloc();
    image->x1 = raster.width();
    image->y1 = raster.height();
    const std::uint8_t* narrow = raster.bytes.row(0);
    const auto* wide = reinterpret_cast<const std::uint16_t*>(narrow);
    for (std::size_t pixel = 0, at = 0; pixel < std::size_t{component.w} * component.h; ++pixel)
        for (int channel = 0; channel < raster.channels; ++channel, ++at)
            image->comps[channel].data[pixel] = raster.bits == 8 ? narrow[at] : wide[at];
    return image;
}

} // namespace

void readJpeg2000(ByteView file, PixelSink& sink) {
    const Jp2Header header = readJp2Header(file);
    StoredImage image{header.width, header.height};
    image.layout =
        PixelLayout::plain(header.components < 3 ? 1 : 3, header.bits <= 8 ? 8 : std::max(16, header.bits));
    image.layout.samples = header.components;
    image.layout.maxValue = (1 << std::min(16, header.bits)) - 1;
    if (header.components % 2 == 0)
        image.layout.alpha = PixelLayout::Alpha::Straight;
    image.resolution = header.resolution;
    image.lossy = Jpeg2000Decoder(file).usesIrreversibleWavelet();
    if (!sink.begin(image))
        return;
    if (image.layout.bits == 8)
        readJpeg2000Bands<std::uint8_t>(file, header, sink);
    else
        readJpeg2000Bands<std::uint16_t>(file, header, sink);
}

Bytes writeJpeg2000Codestream(const Raster& raster, std::optional<double> targetBytes) {
    opj_cparameters_t parameters;
    opj_set_default_encoder_parameters(&parameters);
    parameters.tcp_numlayers = 1;
    parameters.cp_disto_alloc = 1;
    parameters.tcp_mct = raster.channels == 3 ? 1 : 0;
    parameters.numresolution =
        std::min<int>(6, std::bit_width<unsigned>(std::min(raster.width(), raster.height())));
    // Without a comment of ours, OpenJPEG spends 40 bytes on its own name.
    std::string comment = "Whorl";
    parameters.cp_comment = comment.data();
    if (targetBytes) {
        parameters.irreversible = 1;
        parameters.tcp_rates[0] = raster.bytes.cells().size() / std::max(1.0, *targetBytes);
    }
    OpenJpeg encoder(opj_create_compress(OPJ_CODEC_J2K), {});
    encoder.image.reset(toOpenJpegImage(raster));
    opj_codec_t* codec = encoder.codec.get();
    const int threads = targetBytes ? 0 : jpeg2000Threads(std::ssize(raster.bytes.cells()));
    if (!opj_setup_encoder(codec, &parameters, encoder.image.get()) ||
        (threads > 0 && opj_has_thread_support() && !opj_codec_set_threads(codec, threads)) ||
        !opj_start_compress(codec, encoder.image.get(), encoder.stream.get()) ||
        !opj_encode(codec, encoder.stream.get()) || !opj_end_compress(codec, encoder.stream.get()))
        fail(ImageText::tr("the image cannot be written as JPEG 2000: %1").arg(encoder.complaint));
    return std::move(encoder.file.written);
}

bool isProvenWholeJpeg2000(ByteView file, const Raster& decoded) {
    constexpr std::array<std::uint8_t, 4> startOfTile{0xFF, 0x90, 0, 10};
    const Bytes whole = writeJpeg2000Codestream(decoded, std::nullopt);
    const ByteView tile(std::ranges::search(whole, startOfTile).begin(), whole.end());
    return !std::ranges::search(file, tile).empty();
}

Bytes writeJpeg2000(const Raster& raster, std::optional<double> targetBytes, std::optional<double> ppi) {
    if (targetBytes)
        *targetBytes -= wrapInJp2({}, raster, ppi).size();
    return wrapInJp2(writeJpeg2000Codestream(raster, targetBytes), raster, ppi);
}

} // namespace whorl
