#pragma once

#include "engine/formats/ansi_nist/record_kinds.h"
#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/minutiae/minutiae_record.h"

// What a transaction offers to enrol or search with.
namespace whorl::ansi_nist {

/// One print, mark or iris: an image, or minutiae that came without one.
struct Sample {
    /// Index into Transaction::records. Keep it with the file's bytes to find the sample again.
    int record = 0;
    /// If so, decode it with recordImage() (record_image.h); else read it with recordMinutiae().
    bool hasImage = true;
    /// Unknown where the record offers several.
    Position position = Position::Unknown;
    /// A crime-scene mark, not a known print.
    bool mark = false;
    /// The standard's impression type.
    int impression = unknownImpression;
    /// The Type-9 record that describes this image, if any; `record` itself for minutiae alone.
    std::optional<int> minutiaeRecord;
};

/// In file order. Faces, signatures and the like are not samples.
std::vector<Sample> samplesOf(const Transaction& transaction);

/// Every Type-9 record that describes the sample's image: several examiners may have marked it.
std::vector<int> markupOf(const Transaction& transaction, const Sample& sample);

/// The minutiae of the Type-9 record at this index. Throws an Error that names record and field.
MinutiaeView recordMinutiae(const Transaction& transaction, int record);

struct MissingFinger {
    Position position = Position::Unknown;
    /// "XX" (amputated) or "UP" (unable to print).
    QString code;

    bool operator==(const MissingFinger&) const = default;
};

/// From one subfield of those below; none if it says something else.
std::optional<MissingFinger> missingFingerIn(const QStringList& items);

/// From fields 14.018 and 2.084, in order of position.
std::vector<MissingFinger> missingFingersOf(const Transaction& transaction);

/// The record's fields with their text in UTF-8, where field 1.015 says that the file has Latin-1.
std::vector<Field> fieldsInUtf8(const Transaction& transaction, const Record& record);

/// The Type-2 fields, which describe the person, without the record's length and designation. Store number
/// and value (UTF-8) as they are, so that an export can give them back.
std::vector<Field> descriptiveFieldsOf(const Transaction& transaction);

} // namespace whorl::ansi_nist
