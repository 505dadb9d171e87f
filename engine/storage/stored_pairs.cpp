#include "engine/storage/stored_pairs.h"

#include "engine/formats/io/byte_reader.h"
#include "engine/formats/io/byte_writer.h"
#include "engine/storage/database.h"
#include "engine/storage/irises/stored_comparison.h"

namespace whorl {
namespace {

constexpr int pairsLayout = 1;

void writePose(ByteWriter& writer, Point point, float radians) {
    for (const float value : {point.x, point.y, radians})
        writer.u32(std::bit_cast<std::uint32_t>(value));
}

void readPose(ByteReader& reader, Point& point, float& radians) {
    for (float* value : {&point.x, &point.y, &radians})
        *value = std::bit_cast<float>(reader.u32());
}

} // namespace

Bytes encodePairs(const PrintMatch& match) {
    if (match.iris)
        return encodeIrisComparison(*match.iris);
    ByteWriter writer;
    writer.u8(pairsLayout);
    writePose(writer, match.alignment.shift, match.alignment.radians);
    for (const PairedMinutiae& pair : match.pairs)
        for (const Minutia& minutia : {pair.query, pair.known}) {
            writePose(writer, minutia.position, minutia.direction);
            writer.u8(static_cast<std::uint8_t>(minutia.type));
            writer.u8(minutia.quality);
        }
    return writer.finish();
}

void decodePairs(ByteView blob, PrintMatch& match) {
    if (!blob.empty() && blob.front() == irisComparisonLayout) {
        match.iris = decodeIrisComparison(blob);
        match.iris->score = match.score;
        return;
    }
    ByteReader reader(blob);
    if (reader.u8() != pairsLayout)
        reader.fail(StorageText::tr("the paired minutiae of a saved search are damaged"));
    readPose(reader, match.alignment.shift, match.alignment.radians);
    while (!reader.atEnd()) {
        PairedMinutiae& pair = match.pairs.emplace_back();
        for (Minutia* minutia : {&pair.query, &pair.known}) {
            readPose(reader, minutia->position, minutia->direction);
            minutia->type = static_cast<MinutiaType>(reader.u8());
            minutia->quality = reader.u8();
        }
    }
}

} // namespace whorl
