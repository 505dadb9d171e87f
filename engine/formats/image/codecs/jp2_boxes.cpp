#include "engine/formats/image/codecs/jp2_boxes.h"

#include "engine/formats/image/image_text.h"
#include "engine/formats/image/stored_image.h"
#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"

#include <cmath>

namespace whorl {
namespace {

std::optional<ByteReader> findBox(ByteReader boxes, std::string_view wanted) {
    while (!boxes.atEnd()) {
        const std::uint32_t size = boxes.u32();
        const std::string_view type = boxes.text(4);
        const ByteReader content = boxes.section(size == 0   ? boxes.remaining()
                                                 : size == 1 ? boxes.number(8) - 16
                                                             : size - 8);
        if (type == wanted)
            return content;
    }
    return std::nullopt;
}

/// The resolution at capture, or else the one for display, which is all that some editors write.
std::optional<Resolution> readJp2Resolution(const ByteReader& header) {
    const std::optional<ByteReader> boxes = findBox(header, "res ");
    std::optional<ByteReader> box = boxes ? findBox(*boxes, "resc") : std::nullopt;
    if (boxes && !box)
        box = findBox(*boxes, "resd");
    if (!box)
        return std::nullopt;
    const std::array ratios{box->u16(), box->u16(), box->u16(), box->u16()};
    const auto next = [&](double numerator, double denominator) {
        const auto exponent = static_cast<std::int8_t>(box->u8());
        return denominator > 0 ? numerator / denominator * std::pow(10.0, exponent) / inchesPerMetre : 0;
    };
    const double y = next(ratios[0], ratios[1]);
    return Resolution{next(ratios[2], ratios[3]), y};
}

/// The SIZ segment, which opens every codestream.
Jp2Header readCodestreamSize(ByteReader reader) {
    if (!reader.startsWith(jpeg2000CodestreamSignature))
        reader.fail(ImageText::tr("the JPEG 2000 image is damaged: its codestream is missing"));
    reader.skip(8);
    const std::array<std::int64_t, 4> edges{reader.u32(), reader.u32(), reader.u32(), reader.u32()};
    checkImageSize(edges[0] - edges[2], edges[1] - edges[3]);
    reader.skip(16);
    const int components = reader.u16();
    if (components > 4)
        reader.fail(ImageText::tr("JPEG 2000 with %1 components is not supported").arg(components));
    return {int(edges[0] - edges[2]), int(edges[1] - edges[3]), components, (reader.u8() & 0x7F) + 1, {}};
}

template <class Content>
void writeBox(ByteWriter& writer, std::string_view type, Content&& writeContent) {
    const std::size_t start = writer.size();
    writer.u32(0);
    writer.text(type);
    writeContent();
    writer.patch(start, writer.size() - start, 4);
}

} // namespace

Jp2Header readJp2Header(ByteView file) {
    const ByteReader reader(file);
    if (!reader.startsWith(jp2Signature))
        return readCodestreamSize(reader);
    Jp2Header header = readCodestreamSize(findBox(reader, "jp2c").value_or(reader));
    if (const std::optional<ByteReader> boxes = findBox(reader, "jp2h")) {
        header.resolution = readJp2Resolution(*boxes);
        header.mapsChannels = findBox(*boxes, "pclr") || findBox(*boxes, "cdef");
        if (std::optional<ByteReader> palette = findBox(*boxes, "pclr")) {
            palette->skip(2);
            header.components = palette->u8();
            header.bits = (palette->u8() & 0x7F) + 1;
        }
    }
    return header;
}

Bytes wrapInJp2(ByteView codestream, const Raster& raster, std::optional<double> ppi) {
    ByteWriter writer;
    writer.text(jp2Signature);
    writeBox(writer, "ftyp", [&] { writer.text({"jp2 \0\0\0\0jp2 ", 12}); });
    writeBox(writer, "jp2h", [&] {
        writeBox(writer, "ihdr", [&] {
            writer.u32(raster.height());
            writer.u32(raster.width());
            writer.u16(raster.channels);
            writer.u8(raster.bits - 1);
            writer.append(Bytes{7, 0, 0}); // JPEG 2000, a known colour space, no rights box
        });
        writeBox(writer, "colr", [&] {
            writer.append(Bytes{1, 0, 0});
            writer.u32(raster.channels == 1 ? 17 : 16); // enumerated: grey or sRGB
        });
        if (!ppi)
            return;
        // Pixels a metre as ppi / 254 × 10⁴, which is exact.
        writeBox(writer, "res ", [&] {
            writeBox(writer, "resc", [&] {
                for (const long term : {std::lround(*ppi), 254L, std::lround(*ppi), 254L})
                    writer.u16(term);
                writer.append(Bytes{4, 4});
            });
        });
    });
    writeBox(writer, "jp2c", [&] { writer.append(codestream); });
    return writer.finish();
}

} // namespace whorl
