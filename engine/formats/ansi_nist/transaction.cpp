#include "engine/formats/ansi_nist/transaction.h"

#include "engine/formats/ansi_nist/encoding.h"

#include <algorithm>

namespace whorl::ansi_nist {

Field Field::fromText(int number, const Subfields& subfields) {
    QByteArrayList joined;
    for (const QStringList& subfield : subfields) {
        QByteArrayList items;
        for (const QString& text : subfield) {
            QByteArray item = text.toUtf8();
            std::ranges::replace_if(
                item, [](char c) { return c == 0 || (c >= recordEnd && c <= itemEnd); }, ' ');
            items += item;
        }
        joined += items.join(itemEnd);
    }
    return {number, joined.join(subfieldEnd)};
}

Field Field::fromText(int number, const QString& text) {
    return fromText(number, Subfields{{text}});
}

Subfields Field::subfields() const {
    Subfields result;
    for (const QString& subfield : QString::fromUtf8(QByteArrayView(value)).split(subfieldEnd))
        result.push_back(subfield.split(itemEnd));
    return result;
}

QString Field::text() const {
    return QString::fromUtf8(QByteArrayView(value)).replace(itemEnd, ", ").replace(subfieldEnd, "; ");
}

const Field* Record::find(int number) const {
    const auto found = std::ranges::find(fields, number, &Field::number);
    return found == fields.end() ? nullptr : &*found;
}

QString Record::item(int number) const {
    const Field* field = find(number);
    if (!field)
        return {};
    const auto end =
        std::ranges::find_if(field->value, [](char c) { return c == itemEnd || c == subfieldEnd; });
    return QString::fromUtf8(QByteArrayView(field->value.begin(), end)).trimmed();
}

std::optional<int> Record::integer(int number) const {
    bool valid = false;
    const int value = item(number).toInt(&valid);
    return valid ? std::optional(value) : std::nullopt;
}

Subfields Record::subfields(int number) const {
    const Field* field = find(number);
    return field && !field->value.isEmpty() ? field->subfields() : Subfields();
}

int Record::dataField() const {
    return isBinaryType(type) ? binaryHeader(type).back().number + 1 : taggedDataField;
}

} // namespace whorl::ansi_nist
