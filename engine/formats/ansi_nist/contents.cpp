#include "engine/formats/ansi_nist/contents.h"

#include "engine/formats/ansi_nist/minutiae_blocks.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/io/failure.h"

#include <algorithm>
#include <map>

namespace whorl::ansi_nist {
namespace {

bool holdsRidges(int type) {
    return isBinaryPrintType(type) || isTaggedPrintType(type) || type == 7;
}

/// The images that can be enrolled, by their records' index.
std::map<int, ImageDescription> sampleImages(const Transaction& transaction) {
    std::map<int, ImageDescription> images;
    for (int index = 0; index < std::ssize(transaction.records); ++index) {
        const int type = transaction.records[index].type;
        const auto image = holdsRidges(type) || type == 17 ? describeImage(transaction, index) : std::nullopt;
        // A Type-7 image that does not say that it is a print may be a photograph or a document.
        if (image && (type != 7 || image->impression != unknownImpression))
            images.emplace(index, *image);
    }
    return images;
}

/// By designation, the first print or mark that has it.
std::map<int, int> describedImages(const Transaction& transaction,
                                   const std::map<int, ImageDescription>& images) {
    std::map<int, int> byDesignation;
    for (const auto& [index, image] : images)
        if (const Record& record = transaction.records[index]; holdsRidges(record.type))
            byDesignation.emplace(record.idc(), index);
    return byDesignation;
}

} // namespace

std::vector<Sample> samplesOf(const Transaction& transaction) {
    const auto images = sampleImages(transaction);
    std::map<int, Sample> samples;
    for (const auto& [index, image] : images) {
        const bool mark = transaction.records[index].type == 13 || isMarkImpression(image.impression);
        samples[index] = {index, true, image.position, mark, image.impression, {}};
    }
    const auto described = describedImages(transaction, images);
    for (int index = 0; index < std::ssize(transaction.records); ++index) {
        const Record& record = transaction.records[index];
        if (record.type != 9)
            continue;
        const int impression = record.integer(3).value_or(unknownImpression);
        if (const auto image = described.find(record.idc()); image == described.end())
            samples[index] = {index,      false, minutiaePosition(record), isMarkImpression(impression),
                              impression, index};
        else if (Sample& sample = samples[image->second]; !sample.minutiaeRecord)
            sample.minutiaeRecord = index;
    }
    std::vector<Sample> inOrder;
    inOrder.reserve(samples.size());
    for (const auto& [index, sample] : samples)
        inOrder.push_back(sample);
    return inOrder;
}

std::vector<int> markupOf(const Transaction& transaction, const Sample& sample) {
    std::vector<int> records;
    for (int index = 0; sample.hasImage && sample.minutiaeRecord && index < std::ssize(transaction.records);
         ++index)
        if (const Record& record = transaction.records[index];
            record.type == 9 && record.idc() == transaction.records[sample.record].idc())
            records.push_back(index);
    return records;
}

MinutiaeView recordMinutiae(const Transaction& transaction, int index) {
    const Record& record = recordAt(transaction, index);
    std::optional<ImageDescription> image;
    for (int other = 0; other < std::ssize(transaction.records) && !image; ++other)
        if (holdsRidges(transaction.records[other].type) && transaction.records[other].idc() == record.idc())
            image = describeImage(transaction, other);
    return naming(recordPlace(index, record.type), [&] { return readMinutiaeBlock(record, image); });
}

std::optional<MissingFinger> missingFingerIn(const QStringList& items) {
    const auto position = frictionRidgePosition(items.value(0).toInt());
    const QString code = items.value(1).trimmed().toUpper();
    if (position && position != Position::Unknown && (code == "XX" || code == "UP"))
        return MissingFinger{*position, code};
    return std::nullopt;
}

std::vector<MissingFinger> missingFingersOf(const Transaction& transaction) {
    std::map<Position, QString> codes;
    for (const Record& record : transaction.records) {
        if (record.type != 2 && record.type != 14)
            continue;
        for (const QStringList& items : record.subfields(record.type == 2 ? 84 : 18))
            if (const auto finger = missingFingerIn(items))
                codes.emplace(finger->position, finger->code);
    }
    std::vector<MissingFinger> missing;
    missing.reserve(codes.size());
    for (const auto& [position, code] : codes)
        missing.push_back({position, code});
    return missing;
}

std::vector<Field> fieldsInUtf8(const Transaction& transaction, const Record& record) {
    constexpr int eightBitAscii = 1;
    std::vector<Field> fields = record.fields;
    if (transaction.records.front().integer(15) == eightBitAscii)
        for (Field& field : fields)
            field.value = QString::fromLatin1(field.value).toUtf8();
    return fields;
}

std::vector<Field> descriptiveFieldsOf(const Transaction& transaction) {
    std::vector<Field> fields;
    for (const Record& record : transaction.records)
        if (record.type == 2)
            std::ranges::copy_if(fieldsInUtf8(transaction, record), std::back_inserter(fields),
                                 [](const Field& field) { return field.number > 2; });
    return fields;
}

} // namespace whorl::ansi_nist
