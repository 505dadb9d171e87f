#include "engine/formats/ansi_nist/encoding.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/io/byte_writer.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"

#include <QCoreApplication>

#include <algorithm>

namespace whorl::ansi_nist {
namespace {

struct TransactionWriter {
    Q_DECLARE_TR_FUNCTIONS(TransactionWriter)
};

QByteArray tagBytes(int type, int number) {
    return fieldTag(type, number).toLatin1() + ':';
}

ByteView dataOf(const Record& record) {
    return record.data ? ByteView(*record.data) : ByteView();
}

void writeBinary(ByteWriter& out, const Record& record) {
    const std::size_t start = out.size();
    out.u32(0);
    for (const HeaderField& field : binaryHeader(record.type)) {
        const Subfields numbers = record.subfields(field.number);
        if (std::ssize(numbers) != field.count)
            fail(TransactionWriter::tr("field %1 is incomplete.").arg(fieldTag(record.type, field.number)));
        for (const QStringList& number : numbers)
            out.number(number.first().toLongLong(), field.bytes);
    }
    out.append(dataOf(record));
    out.patch(start, out.size() - start, 4);
}

void writeTagged(ByteWriter& out, const Record& record) {
    QByteArray fields;
    for (const Field& field : record.fields) {
        if (field.value.contains(fieldEnd) || field.value.contains(recordEnd))
            fail(TransactionWriter::tr("field %1 holds a separator.")
                     .arg(fieldTag(record.type, field.number)));
        fields += fieldEnd + tagBytes(record.type, field.number) + field.value;
    }
    if (record.data)
        fields += fieldEnd + tagBytes(record.type, taggedDataField);

    // The length counts its own digits.
    const QByteArray lengthTag = tagBytes(record.type, lengthField);
    const qsizetype others = lengthTag.size() + fields.size() + std::ssize(dataOf(record)) + 1;
    qsizetype digits = 1;
    while (QByteArray::number(others + digits).size() > digits)
        ++digits;
    out.append(asBytes(lengthTag + QByteArray::number(others + digits) + fields));
    out.append(dataOf(record));
    out.u8(recordEnd);
}

Record withContentList(Record header, std::span<const Record> others) {
    Subfields list{{"1", QString::number(others.size())}};
    for (const Record& record : others)
        list.push_back({QString::number(record.type), designationText(record.idc())});
    std::erase_if(header.fields, [](const Field& field) { return field.number == contentField; });
    const auto place =
        std::ranges::find_if(header.fields, [](const Field& field) { return field.number > contentField; });
    header.fields.insert(place, Field::fromText(contentField, list));
    return header;
}

} // namespace

Bytes writeTransaction(const Transaction& transaction) {
    const std::span records(transaction.records);
    if (records.empty() || records.front().type != 1 || records.size() > maxRecords)
        fail(TransactionWriter::tr("a transaction begins with a Type-1 record, and has at most %L1.")
                 .arg(maxRecords));
    ByteWriter out;
    writeTagged(out, withContentList(records.front(), records.subspan(1)));
    for (int index = 1; index < std::ssize(records); ++index) {
        const Record& record = records[index];
        naming(recordPlace(index, record.type),
               [&] { isBinaryType(record.type) ? writeBinary(out, record) : writeTagged(out, record); });
    }
    return out.finish();
}

} // namespace whorl::ansi_nist
