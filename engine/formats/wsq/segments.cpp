#include "engine/formats/wsq/segments.h"

#include "engine/formats/image/image_limits.h"
#include "engine/formats/io/file.h"

#include <cmath>

namespace whorl::wsq {
namespace {

/// The standard's limit on a filter's length.
constexpr int maxFilterTaps = 32;

/// A number as the file has it: digits / 10^exponent.
struct Decimal {
    int exponent = 0;
    std::uint64_t digits = 0;

    double value() const { return digits / std::pow(10.0, exponent); }
};

Decimal toDecimal(double value, int byteCount) {
    constexpr int maxExponent = 30;
    const double largest = (std::uint64_t{1} << 8 * byteCount) - 1;
    int exponent = 0;
    for (; value > 0 && value * 10 < largest && exponent < maxExponent; ++exponent)
        value *= 10;
    return {exponent, static_cast<std::uint64_t>(std::llround(value))};
}

double readDecimal(ByteReader& reader, int byteCount = 2) {
    return Decimal{reader.u8(), reader.number(byteCount)}.value();
}

void writeDecimal(ByteWriter& writer, double value, int byteCount = 2) {
    const Decimal decimal = toDecimal(value, byteCount);
    writer.u8(decimal.exponent);
    writer.number(decimal.digits, byteCount);
}

template <class Content>
void writeSegment(ByteWriter& writer, Marker marker, Content&& writeContent) {
    writeMarker(writer, marker);
    const std::size_t start = writer.size();
    writer.u16(0);
    writeContent();
    writer.patch(start, writer.size() - start, 2);
}

} // namespace

QString damaged(const QString& cause) {
    return Text::tr("the WSQ image is damaged: %1").arg(cause);
}

double asStored(double value) {
    return toDecimal(value, 2).value();
}

Frame readFrame(ByteReader segment) {
    Frame frame;
    segment.skip(2);
    frame.height = segment.u16();
    frame.width = segment.u16();
    frame.mean = readDecimal(segment);
    frame.scale = readDecimal(segment);
    checkImageSize(frame.width, frame.height);
    return frame;
}

FilterBank readFilters(ByteReader segment) {
    const int lowTaps = segment.u8();
    const int highTaps = segment.u8();
    if (std::min(lowTaps, highTaps) < 1 || std::max(lowTaps, highTaps) > maxFilterTaps ||
        (lowTaps + highTaps) % 2 != 0)
        segment.fail(damaged(Text::tr("its filters have impossible lengths")));
    const auto readHalf = [&](int taps) {
        std::vector<float> half((taps + 1) / 2);
        for (float& tap : half) {
            const bool negative = segment.u8() != 0;
            tap = (negative ? -1 : 1) * readDecimal(segment, 4);
        }
        return half;
    };
    return {readHalf(lowTaps), readHalf(highTaps), lowTaps % 2 == 0};
}

Quantiser readQuantiser(ByteReader segment) {
    Quantiser quantiser;
    quantiser.centre = readDecimal(segment);
    for (Bins& bins : quantiser.bands)
        bins = {readDecimal(segment), readDecimal(segment)};
    return quantiser;
}

std::optional<double> readPpi(ByteReader comment) {
    if (!comment.startsWith("NIST_COM"))
        return std::nullopt;
    for (const QByteArray& line : asText(comment.rest()).toByteArray().replace('\0', '\n').split('\n')) {
        const QByteArray entry = line.simplified();
        if (const double ppi = entry.startsWith("PPI ") ? entry.mid(4).toDouble() : 0; ppi > 0)
            return ppi;
    }
    return std::nullopt;
}

void writeMarker(ByteWriter& writer, Marker marker) {
    writer.u16(0xFF00 | marker);
}

void writeFrame(ByteWriter& writer, const Frame& frame) {
    writeSegment(writer, StartOfFrame, [&] {
        writer.u8(0);   // black
        writer.u8(255); // white
        writer.u16(frame.height);
        writer.u16(frame.width);
        writeDecimal(writer, frame.mean);
        writeDecimal(writer, frame.scale);
        writer.u8(2);  // the standard's encoder number
        writer.u16(0); // no number from the FBI: this software is not certified
    });
}

void writeFilters(ByteWriter& writer, const FilterBank& filters) {
    writeSegment(writer, TransformTable, [&] {
        for (const auto* half : {&filters.low, &filters.high})
            writer.u8(2 * half->size() - (filters.evenLength ? 0 : 1));
        for (const auto* half : {&filters.low, &filters.high}) {
            for (const float tap : *half) {
                writer.u8(tap < 0 ? 1 : 0);
                writeDecimal(writer, std::abs(tap), 4);
            }
        }
    });
}

void writeQuantiser(ByteWriter& writer, const Quantiser& quantiser) {
    writeSegment(writer, QuantisationTable, [&] {
        writer.u8(2);
        writer.u16(std::lround(100 * quantiser.centre));
        for (const Bins& bins : quantiser.bands) {
            writeDecimal(writer, bins.width);
            writeDecimal(writer, bins.zeroWidth);
        }
    });
}

void writeHuffmanTable(ByteWriter& writer, int number, const HuffmanCode& code) {
    writeSegment(writer, HuffmanTable, [&] {
        writer.u8(number);
        writeHuffmanCode(writer, code);
    });
}

void writeBlockHeader(ByteWriter& writer, int tableNumber) {
    writeSegment(writer, StartOfBlock, [&] { writer.u8(tableNumber); });
}

void writeNistComment(ByteWriter& writer, const Frame& frame, double bitrate, std::optional<double> ppi) {
    const QString text =
        QString::asprintf("NIST_COM 9\nPIX_WIDTH %d\nPIX_HEIGHT %d\nPIX_DEPTH 8\nPPI %ld\nLOSSY 1\n"
                          "COLORSPACE GRAY\nCOMPRESSION WSQ\nWSQ_BITRATE %f",
                          frame.width, frame.height, std::lround(ppi.value_or(-1)), bitrate);
    writeSegment(writer, Comment, [&] { writer.text(text.toStdString()); });
}

} // namespace whorl::wsq
