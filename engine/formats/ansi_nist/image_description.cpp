#include "engine/formats/ansi_nist/image_description.h"

#include "engine/formats/ansi_nist/reader.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/formats/minutiae/conventions.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace whorl::ansi_nist {
namespace {

using Coding = ImageDescription::Coding;

/// Binary records state no resolution of their own: it is the standard's minimum, or in the Type-1 record.
std::optional<Resolution> binaryResolution(const Record& header, int type, bool native) {
    const bool lowResolution = type == 3 || type == 5;
    double ppi = lowResolution ? 250 : 500;
    if (native) {
        const double transmitted = header.item(12).toDouble();
        const double perMillimetre = transmitted > 0 ? transmitted : header.item(11).toDouble();
        if (std::isnan(perMillimetre) || perMillimetre <= 0 || perMillimetre >= 1000)
            return std::nullopt;
        ppi = ppiFromPerCentimetre(perMillimetre * 10);
        // Field 1.012 has one value for both kinds, and the low resolution is half the high.
        if (type != 7 && lowResolution != (ppi < 375))
            ppi *= lowResolution ? 0.5 : 2;
    }
    return Resolution{ppi, ppi};
}

ImageDescription describeBinaryPrint(const Record& header, const Record& record, ByteView payload) {
    ImageDescription image;
    const bool twoLevel = record.type == 5 || record.type == 6;
    image.coding = record.integer(8) == 0 ? Coding::Bare : twoLevel ? Coding::Facsimile : Coding::ImageFile;
    image.payload = payload;
    image.width = record.integer(6).value_or(0);
    image.height = record.integer(7).value_or(0);
    image.bits = twoLevel ? 1 : 8;
    image.resolution = binaryResolution(header, record.type, record.integer(5) != 0);
    image.position = positionIn(record, 4);
    image.impression = record.integer(3).value_or(unknownImpression);
    return image;
}

/// Most senders lay Type 7 out as Type 4. Behind any other header, an image file is known by its signature.
std::optional<ImageDescription> describeUserDefined(const Record& header, const Record& record) {
    constexpr std::size_t printHeaderBytes = 13;
    constexpr std::size_t longestHeader = 64;
    const ByteView data = *record.data;
    if (data.size() > printHeaderBytes) {
        Bytes fixed(data.begin(), data.begin() + printHeaderBytes);
        fixed.insert(fixed.begin(), 0); // in place of the designation, which was read already
        ByteReader reader(fixed);
        const auto image =
            describeBinaryPrint(header, {7, readBinaryHeader(reader, 4), {}}, data.subspan(printHeaderBytes));
        if (image.coding == Coding::Bare
                ? std::ssize(image.payload) == std::int64_t{image.width} * image.height
                : detectImageFormat(image.payload).has_value())
            return image;
    }
    for (std::size_t offset = 0; offset < std::min(data.size(), longestHeader); ++offset) {
        const auto format = detectImageFormat(data.subspan(offset));
        // Two letters, all that BMP and PGM begin with, could be there by chance.
        if (format && format != ImageFormat::Bmp && format != ImageFormat::Pgm) {
            ImageDescription image;
            image.payload = data.subspan(offset);
            return image;
        }
    }
    return std::nullopt;
}

std::optional<ImageDescription> describeSignature(const Record& record) {
    const int representation = record.integer(4).value_or(0);
    if (representation > 1) // pen strokes
        return std::nullopt;
    ImageDescription image;
    image.coding = representation == 0 ? Coding::Bare : Coding::Facsimile;
    image.payload = *record.data;
    image.width = record.integer(6).value_or(0);
    image.height = record.integer(7).value_or(0);
    image.bits = 1;
    return image;
}

/// One of NIST's reference files has field 999 twice, the first time with a number in it.
ByteView withoutRepeatedTag(ByteView data) {
    static const QRegularExpression repeated("^\\d*\x1d\\d+\\.999:");
    const auto start = QString::fromLatin1(asText(data.first(std::min<std::size_t>(data.size(), 32))));
    return data.subspan(repeated.match(start).capturedLength());
}

ImageDescription describeTaggedImage(const Record& record) {
    ImageDescription image;
    const QString compression = record.item(11).toUpper();
    image.coding = compression == "NONE" || compression == "0" ? Coding::Bare : Coding::ImageFile;
    image.payload = withoutRepeatedTag(*record.data);
    image.width = record.integer(6).value_or(0);
    image.height = record.integer(7).value_or(0);
    image.bits = record.integer(12).value_or(8);
    image.resolution = resolutionIn(record, 8);
    if (isTaggedPrintType(record.type)) {
        image.position = positionIn(record, 13);
        image.impression = record.integer(3).value_or(unknownImpression);
        // Whatever its code, a palm or sole must not be taken for an unknown finger.
        if ((record.type == 15 || record.type == 19) && !isPalm(image.position))
            image.position = record.type == 15 ? Position::UnknownPalm : *frictionRidgePosition(60);
    } else if (record.type == 17) {
        const auto eye = record.integer(3);
        image.position = eye == 1 ? Position::RightIris : eye == 2 ? Position::LeftIris : Position::Iris;
    }
    return image;
}

} // namespace

std::optional<ImageDescription> describeImage(const Transaction& transaction, int index) {
    const Record& record = recordAt(transaction, index);
    if (!record.data || record.data->empty())
        return std::nullopt;
    if (isBinaryPrintType(record.type))
        return describeBinaryPrint(transaction.records.front(), record, *record.data);
    if (record.type == 7)
        return describeUserDefined(transaction.records.front(), record);
    if (record.type == 8)
        return describeSignature(record);
    // A source representation may be a recording or a document.
    if (isTaggedImageType(record.type) && (record.type != 20 || detectImageFormat(*record.data)))
        return describeTaggedImage(record);
    return std::nullopt;
}

Position positionIn(const Record& record, int field) {
    std::optional<Position> agreed;
    for (const QStringList& subfield : record.subfields(field)) {
        // Binary records fill their unused places with 255.
        const auto position = frictionRidgePosition(subfield.first().toInt());
        if (position && agreed && position != agreed)
            agreed = isPalm(*position) && isPalm(*agreed) ? Position::UnknownPalm : Position::Unknown;
        else if (position)
            agreed = position;
    }
    return agreed.value_or(Position::Unknown);
}

std::optional<Resolution> resolutionIn(const Record& record, int unitsField) {
    const int units = record.integer(unitsField).value_or(0);
    const double x = record.integer(unitsField + 1).value_or(0);
    const double y = record.integer(unitsField + 2).value_or(0);
    if (units < 1 || units > 2 || std::min(x, y) <= 0 || std::max(x, y) > 99'999)
        return std::nullopt;
    return units == 1 ? Resolution{x, y} : Resolution{ppiFromPerCentimetre(x), ppiFromPerCentimetre(y)};
}

const Record& recordAt(const Transaction& transaction, int record) {
    if (record < 0 || record >= std::ssize(transaction.records))
        fail(QCoreApplication::translate("RecordImage", "the file has no record %1.").arg(record + 1));
    return transaction.records[record];
}

} // namespace whorl::ansi_nist
