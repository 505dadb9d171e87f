#include "engine/formats/ansi_nist/reader.h"

#include "engine/formats/ansi_nist/encoding.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"

#include <QCoreApplication>

#include <algorithm>

namespace whorl::ansi_nist {
namespace {

/// Takes up to nine digits and the character that must follow them; on failure, takes nothing.
std::optional<int> takeNumber(ByteReader& reader, std::string_view enders) {
    const ByteView rest = reader.rest();
    std::size_t digits = 0;
    int value = 0;
    for (; digits < rest.size() && digits < 9 && rest[digits] >= '0' && rest[digits] <= '9'; ++digits)
        value = value * 10 + (rest[digits] - '0');
    if (digits == 0 || digits == rest.size() || enders.find(static_cast<char>(rest[digits])) == enders.npos)
        return std::nullopt;
    reader.skip(digits + 1);
    return value;
}

struct Tag {
    int type = 0;
    int number = 0;

    bool operator==(const Tag&) const = default;
};

/// "14.013:", with any number of leading zeros.
std::optional<Tag> takeTag(ByteReader& reader) {
    const auto type = takeNumber(reader, ".");
    const auto number = type ? takeNumber(reader, ":") : std::nullopt;
    return number ? std::optional(Tag{*type, *number}) : std::nullopt;
}

class TransactionReader {
    Q_DECLARE_TR_FUNCTIONS(TransactionReader)
public:
    explicit TransactionReader(ByteView content) : file_(content) {}

    Transaction read() {
        if (!isTransaction(file_.rest()))
            fail(tr("not an ANSI/NIST-ITL file in the traditional encoding."));
        addRecord(1);
        for (const int type : naming(recordPlace(0, 1), [&] { return listedTypes(); }))
            addRecord(type);
        // Transfer programs pad files. Anything else would be a record that nobody sees.
        const auto padding = [](std::uint8_t c) { return c <= ' '; };
        if (!std::ranges::all_of(file_.rest(), padding))
            file_.fail(tr("the file goes on after the last record that field 1.003 lists"));
        return std::move(transaction_);
    }

private:
    void addRecord(int type) {
        const int index = static_cast<int>(transaction_.records.size());
        transaction_.records.push_back(naming(recordPlace(index, type), [&] {
            if (file_.atEnd())
                file_.fail(tr("the file is cut short before this record, which field 1.003 lists"));
            return isBinaryType(type) ? readBinary(type) : readTagged(type);
        }));
    }

    std::vector<int> listedTypes() const {
        const Subfields list = transaction_.records.front().subfields(contentField);
        if (list.empty())
            fail(tr("field 1.003, the list of records, is missing."));
        if (list.size() > maxRecords)
            fail(tr("field 1.003 lists more than %L1 records.").arg(maxRecords));
        std::vector<int> types;
        for (const QStringList& entry : std::span(list).subspan(1)) {
            types.push_back(entry.first().toInt());
            if (types.back() < 2 || types.back() > 99)
                fail(tr("field 1.003 lists \"%1\", which is not a record type.").arg(entry.first().left(20)));
        }
        return types;
    }

    /// The rest of the record that began at `start`.
    ByteReader takeBody(std::size_t start, std::size_t length) {
        const std::size_t taken = file_.offset() - start;
        if (length < taken)
            file_.fail(tr("the record's length of %1 bytes is too small").arg(length));
        if (length - taken > file_.remaining())
            file_.fail(tr("the file is cut short: the record should have %L1 bytes, and %L2 are left")
                           .arg(length)
                           .arg(file_.remaining() + taken));
        return file_.section(length - taken);
    }

    Record readBinary(int type) {
        const std::size_t start = file_.offset();
        ByteReader body = takeBody(start, file_.u32());
        Record record{type, readBinaryHeader(body, type), {}};
        record.data.emplace(body.rest().begin(), body.rest().end());
        return record;
    }

    Record readTagged(int type) {
        const std::size_t start = file_.offset();
        if (takeTag(file_) != Tag{type, lengthField})
            file_.fail(tr("the record does not begin with field %1").arg(fieldTag(type, lengthField)));
        const ByteView afterTag = file_.rest();
        const auto length = takeNumber(file_, "\x1c\x1d");
        if (!length)
            file_.fail(tr("field %1 holds no length").arg(fieldTag(type, lengthField)));
        ByteReader body = takeBody(start, *length);
        // A record that holds only its length has ended already.
        const std::size_t digits = afterTag.size() - file_.remaining() - body.remaining() - 1;
        if ((body.atEnd() ? afterTag[digits] : body.rest().back()) != recordEnd)
            file_.fail(tr("the record does not end where field %1 says").arg(fieldTag(type, lengthField)));

        Record record{type, {}, {}};
        while (body.remaining() > 1)
            readField(body, record);
        return record;
    }

    void readField(ByteReader& body, Record& record) {
        // The tag's record type is not checked: NIST's own reference files get it wrong.
        const auto tag = takeTag(body);
        if (!tag || tag->number == lengthField)
            body.fail(tr("no field tag where one should follow field %1")
                          .arg(fieldTag(record.type,
                                        record.fields.empty() ? lengthField : record.fields.back().number)));
        if (tag->number == taggedDataField && record.type > 2) {
            const ByteView data = body.take(body.remaining() - 1);
            record.data.emplace(data.begin(), data.end());
            return;
        }
        const ByteView rest = body.rest().first(std::min(body.remaining(), maxTextBytes - textBytes_ + 1));
        const auto end =
            std::ranges::find_if(rest, [](std::uint8_t c) { return c == fieldEnd || c == recordEnd; });
        const ByteView value(rest.begin(), end);
        const QString name = fieldTag(record.type, tag->number);
        textBytes_ += value.size();
        items_ +=
            1 + std::ranges::count_if(value, [](std::uint8_t c) { return c == itemEnd || c == subfieldEnd; });
        if (textBytes_ > maxTextBytes || items_ > maxItems)
            body.fail(tr("field %1 takes the file past the limit of %2 MB of text or %L3 items")
                          .arg(name)
                          .arg(maxTextBytes / 1'000'000)
                          .arg(maxItems));
        if (record.fields.size() == maxFieldsPerRecord)
            body.fail(tr("more than %L1 fields").arg(maxFieldsPerRecord));
        body.skip(value.size());
        if (body.u8() == recordEnd && !body.atEnd())
            body.fail(tr("field %1 ends the record before its stated length").arg(name));
        record.fields.push_back({tag->number, asText(value).toByteArray()});
    }

    ByteReader file_;
    Transaction transaction_;
    std::size_t textBytes_ = 0;
    std::size_t items_ = 0;
};

} // namespace

std::vector<Field> readBinaryHeader(ByteReader& reader, int type) {
    std::vector<Field> fields;
    for (const HeaderField& field : binaryHeader(type)) {
        Subfields numbers;
        for (int index = 0; index < field.count; ++index)
            numbers.push_back({QString::number(reader.number(field.bytes))});
        fields.push_back(Field::fromText(field.number, numbers));
    }
    return fields;
}

bool isTransaction(ByteView content) {
    ByteReader reader(content);
    return takeTag(reader) == Tag{1, lengthField};
}

QStringList transactionFileEndings() {
    return {"an2", "eft", "ebts", "lffs", "nist", "an2k"};
}

Transaction openTransaction(const QString& path) {
    const Bytes content = readFile(path);
    return naming(path, [&] { return readTransaction(content); });
}

Transaction readTransaction(ByteView content) {
    return TransactionReader(content).read();
}

} // namespace whorl::ansi_nist
