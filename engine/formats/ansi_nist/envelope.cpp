#include "engine/formats/ansi_nist/envelope.h"

#include "engine/formats/io/failure.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace whorl::ansi_nist {
namespace {

struct EnvelopeText {
    Q_DECLARE_TR_FUNCTIONS(EnvelopeText)
};

bool isAscii(const Field& field) {
    return std::ranges::all_of(field.value, [](unsigned char c) { return c < 0x80; });
}

} // namespace

bool goesBeyondAscii(const std::vector<Record>& records) {
    return !std::ranges::all_of(
        records, [](const Record& record) { return std::ranges::all_of(record.fields, isAscii); });
}

void checkRouting(const Routing& routing) {
    static const QRegularExpression typeCode(R"(^[A-Za-z][A-Za-z0-9_-]{0,15}\z)");
    static const QRegularExpression agencyCode(R"(^[ -~]{1,64}\z)");
    if (!typeCode.match(routing.transactionType).hasMatch())
        fail(EnvelopeText::tr("\"%1\" cannot be a type of transaction (TOT). Give the receiving agency's "
                              "code of up to 16 letters, such as CAR.")
                 .arg(routing.transactionType));
    for (const QString& agency : {routing.origin, routing.destination})
        if (!agencyCode.match(agency).hasMatch())
            fail(EnvelopeText::tr("\"%1\" cannot be an agency's code (ORI or DAI). Give up to 64 letters, "
                                  "digits and signs, without accents.")
                     .arg(agency));
}

Transaction enclose(const Envelope& envelope, std::vector<Field> details, std::vector<Record> records) {
    checkRouting(envelope.routing);
    std::ranges::stable_sort(details, {}, &Field::number);
    details.insert(details.begin(), Field::fromText(2, "00"));
    records.insert(records.begin(), Record{2, std::move(details), {}});

    const QDateTime utc = envelope.time.toUTC();
    // These two speak of Type 4 alone.
    const QString perMillimetre = std::ranges::count(records, 4, &Record::type) > 0 ? "19.69" : "00.00";
    Record header{1, {}, {}};
    const auto extendedFeatureSet = [](const Record& record) { return record.type == 9 && record.find(300); };
    header.add(2, std::ranges::any_of(records, extendedFeatureSet) ? "0500" : "0400");
    header.add(4, envelope.routing.transactionType);
    header.add(5, envelope.time.toString("yyyyMMdd"));
    header.add(7, envelope.routing.destination);
    header.add(8, envelope.routing.origin);
    header.add(9, envelope.controlNumber);
    header.add(11, perMillimetre);
    header.add(12, perMillimetre);
    header.add(14, utc.toString("yyyyMMddHHmmss") + 'Z');
    if (envelope.declareUtf8 && goesBeyondAscii(records))
        header.add(15, Subfields{{"3", "UTF-8"}});
    records.insert(records.begin(), std::move(header));
    return {std::move(records)};
}

} // namespace whorl::ansi_nist
