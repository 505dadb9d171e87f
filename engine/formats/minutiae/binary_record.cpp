#include "engine/formats/minutiae/binary_record.h"

#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/minutiae/conventions.h"

#include <QCoreApplication>

#include <algorithm>

namespace whorl {
namespace {

struct BinaryRecord {
    Q_DECLARE_TR_FUNCTIONS(BinaryRecord)
};

constexpr std::string_view recordSignature{"FMR\0", 4};
constexpr std::string_view recordVersion{" 20\0", 4};
constexpr std::size_t minutiaBytes = 6;
constexpr int coordinateMask = 0x3FFF;
constexpr int workingPerCentimetre = 197;

int angleSteps(MinutiaeFormat format) {
    return format == MinutiaeFormat::Iso19794 ? 256 : 180;
}

/// From the record's pixels to ours.
struct RecordScale {
    double x = 1;
    double y = 1;
};

std::size_t readRecordLength(ByteReader& reader, MinutiaeFormat format) {
    if (format == MinutiaeFormat::Iso19794)
        return reader.u32();
    const std::size_t length = reader.u16();
    return length != 0 ? length : reader.u32();
}

double readAxisScale(ByteReader& reader, std::optional<double> givenPpi) {
    const double stated = ppiFromPerCentimetre(reader.u16());
    if (!givenPpi)
        checkRecordPpi(stated);
    return workingPpi / givenPpi.value_or(stated);
}

Minutia readBinaryMinutia(ByteReader& reader, MinutiaeFormat format, RecordScale scale) {
    const int typeAndX = reader.u16();
    const Point place{static_cast<float>(typeAndX & coordinateMask),
                      static_cast<float>(reader.u16() & coordinateMask)};
    const int angle = reader.u8();
    // Writers that round 359° up give 180.
    if (angle > angleSteps(format))
        reader.fail(BinaryRecord::tr("a minutia's angle is more than a full turn"));
    return {{rescaled(place, scale.x).x, rescaled(place, scale.y).y},
            directionFromDegrees(angle * 360.0 / angleSteps(format)),
            minutiaTypeFromCode(typeAndX >> 14),
            qualityFromCode(reader.u8())};
}

MinutiaeView readBinaryView(ByteReader& reader, MinutiaeFormat format, RecordScale scale) {
    MinutiaeView view;
    view.position = frictionRidgePosition(reader.u8()).value_or(Position::Unknown);
    view.impression = reader.u8() & 0xF;
    view.features.quality = qualityFromCode(reader.u8());
    for (int count = reader.u8(); count > 0; --count)
        view.features.minutiae.push_back(readBinaryMinutia(reader, format, scale));
    // Extended data: ridge counts, cores and vendors' own blocks. NIST's sample record overstates the last.
    const std::size_t extended = reader.u16();
    reader.skip(std::min(extended, reader.remaining()));
    return view;
}

} // namespace

std::optional<MinutiaeFormat> detectBinaryRecord(ByteView content) {
    ByteReader reader(content);
    if (!reader.startsWith(recordSignature))
        return std::nullopt;
    if (content.size() < 14)
        return MinutiaeFormat::Iso19794;
    // ISO's length has four bytes. ANSI's has two, or two zero bytes and then four.
    reader.skip(8);
    const std::uint64_t lengthBytes = reader.number(6);
    if (lengthBytes >> 16 == content.size())
        return MinutiaeFormat::Iso19794;
    const bool ansi = lengthBytes >> 32 != 0 || lengthBytes >> 16 == 0 || lengthBytes == content.size();
    return ansi ? MinutiaeFormat::Ansi378 : MinutiaeFormat::Iso19794;
}

std::vector<MinutiaeView> readBinaryRecord(ByteView content, MinutiaeFormat format,
                                           std::optional<double> ppi) {
    ByteReader file(content);
    file.skip(recordSignature.size());
    if (const std::string_view version = file.text(4);
        version != recordVersion && version != std::string_view("020\0", 4))
        file.fail(
            BinaryRecord::tr("the record is of an edition other than ISO 19794-2:2005 and ANSI 378-2004"));
    const std::size_t length = readRecordLength(file, format);
    if (length < file.offset() || length > content.size())
        file.fail(BinaryRecord::tr("the record should have %1 bytes, and the file has %2")
                      .arg(length)
                      .arg(content.size()));
    ByteReader reader = file.section(length - file.offset());
    // The capture equipment, and in ANSI 378 the product before it.
    reader.skip(format == MinutiaeFormat::Ansi378 ? 6 : 2);
    const int width = reader.u16();
    const int height = reader.u16();
    const RecordScale scale{readAxisScale(reader, ppi), readAxisScale(reader, ppi)};
    const int viewCount = reader.u8();
    if (viewCount == 0)
        reader.fail(BinaryRecord::tr("the record holds no finger"));
    reader.skip(1);

    std::vector<MinutiaeView> views;
    for (int number = 1; number <= viewCount; ++number)
        views.push_back(naming(BinaryRecord::tr("finger view %1").arg(number), [&] {
            MinutiaeView view = readBinaryView(reader, format, scale);
            view.features.width = static_cast<int>(std::lround(width * scale.x));
            view.features.height = static_cast<int>(std::lround(height * scale.y));
            finishRecordFeatures(view.features);
            return view;
        }));
    // Writers miscount extended data by a byte or two; room for a whole minutia is something else.
    if (reader.remaining() >= minutiaBytes)
        reader.fail(
            BinaryRecord::tr("the record is longer than its finger views, so a count in it is damaged"));
    return views;
}

Bytes writeBinaryRecord(const MinutiaeView& view, MinutiaeFormat format) {
    const bool ansi = format == MinutiaeFormat::Ansi378;
    const PrintFeatures& features = view.features;
    const std::size_t lengthSize = ansi ? 2 : 4;
    ByteWriter writer;
    writer.text(recordSignature);
    writer.text(recordVersion);
    const std::size_t lengthOffset = writer.size();
    writer.number(0, lengthSize);
    // No registered product, and no word on the capture equipment.
    writer.number(0, ansi ? 6 : 2);
    writer.u16(features.width);
    writer.u16(features.height);
    writer.u16(workingPerCentimetre);
    writer.u16(workingPerCentimetre);
    writer.u8(1);
    writer.u8(0);

    // Both standards know the ten fingers alone.
    const Position finger = view.position == Position::PlainRightThumb  ? Position::RightThumb
                            : view.position == Position::PlainLeftThumb ? Position::LeftThumb
                                                                        : view.position;
    writer.u8(finger <= Position::LeftLittle ? codeOf(finger) : 0);
    writer.u8(view.impression >= 0 && view.impression <= 9 ? view.impression : 0);
    writer.u8(std::clamp(features.quality, 0, 100));
    const auto minutiae =
        std::span(features.minutiae).first(std::min<std::size_t>(features.minutiae.size(), 255));
    writer.u8(minutiae.size());
    for (const Minutia& minutia : minutiae) {
        writer.u16(minutiaTypeCode(minutia.type) << 14 | recordCoordinate(minutia.position.x));
        writer.u16(recordCoordinate(minutia.position.y));
        writer.u8(directionInSteps(minutia.direction, angleSteps(format)));
        writer.u8(std::clamp(minutia.quality, 1, 100));
    }
    writer.u16(0);
    writer.patch(lengthOffset, writer.size(), lengthSize);
    return writer.finish();
}

} // namespace whorl
