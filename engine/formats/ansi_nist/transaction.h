#pragma once

#include "engine/core/bytes.h"

#include <QByteArray>
#include <QStringList>

#include <optional>

// An ANSI/NIST-ITL transaction in the traditional encoding: its records and fields, not yet their meaning.
namespace whorl::ansi_nist {

/// Field 1.003 counts the records after the first in three digits.
inline constexpr std::size_t maxRecords = 1000;
inline constexpr std::size_t maxFieldsPerRecord = 2000;
/// All text fields of a transaction together. Images do not count.
inline constexpr std::size_t maxTextBytes = 16'000'000;
/// The items in all of those fields.
inline constexpr std::size_t maxItems = 1'000'000;

/// A field's subfields, each a list of items.
using Subfields = std::vector<QStringList>;

struct Field {
    int number = 0;
    /// As in the file, with the separators of subfields and items.
    QByteArray value;

    /// Whatever the text holds, the field has exactly these subfields and items.
    static Field fromText(int number, const Subfields& subfields);
    static Field fromText(int number, const QString& text);
    Subfields subfields() const;
    /// For people: items joined by ", " and subfields by "; ".
    QString text() const;

    bool operator==(const Field&) const = default;
};

/// The fixed header of a binary record (Types 3 to 8) is held as the fields that the standard numbers.
struct Record {
    int type = 0;
    /// In file order, without the length (field 1) and the data field.
    std::vector<Field> fields;
    /// The image or other binary data that ends the record, if it has any.
    std::optional<Bytes> data;

    const Field* find(int number) const;
    /// The field's first item; empty if there is no such field.
    QString item(int number) const;
    std::optional<int> integer(int number) const;
    /// Empty if there is no such field.
    Subfields subfields(int number) const;
    /// The image designation character, which ties minutiae to their image.
    int idc() const { return integer(2).value_or(0); }

    /// The number that the standard gives to `data`.
    int dataField() const;

    void add(int number, const Subfields& subfields) { fields.push_back(Field::fromText(number, subfields)); }
    void add(int number, const QString& text) { fields.push_back(Field::fromText(number, text)); }
    void add(int number, int value) { add(number, QString::number(value)); }

    bool operator==(const Record&) const = default;
};

/// A designation as tagged fields spell it: "07".
inline QString designationText(int designation) {
    return QString::number(designation).rightJustified(2, '0');
}

struct Transaction {
    /// In file order; the first is the Type-1 record.
    std::vector<Record> records;

    bool operator==(const Transaction&) const = default;
};

/// Whether the content begins as a transaction does.
bool isTransaction(ByteView content);

/// Without the dot, the usual one first.
QStringList transactionFileEndings();

/// Reads the file. Errors name it.
Transaction openTransaction(const QString& path);

/// Throws an Error that names record, field and byte (the caller adds the file).
Transaction readTransaction(ByteView content);

/// Works out each record's length, and the list of records in field 1.003.
Bytes writeTransaction(const Transaction& transaction);

} // namespace whorl::ansi_nist
