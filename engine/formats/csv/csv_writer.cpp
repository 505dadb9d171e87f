#include "engine/formats/csv/csv_writer.h"

#include <algorithm>
#include <cmath>

namespace whorl {
namespace {

QByteArray csvCell(const QVariant& value) {
    if (value.typeId() == QMetaType::Double || value.typeId() == QMetaType::Float)
        return std::isnan(value.toDouble()) ? QByteArray() : QByteArray::number(value.toDouble(), 'g', 8);
    QString text = value.toString();
    if (value.typeId() != QMetaType::QString || text.isEmpty())
        return text.toUtf8();
    // Spreadsheets skip leading blanks before they look for a formula.
    if (const QString start = text.trimmed(); !start.isEmpty() && QStringView(u"=+-@").contains(start[0]))
        text.prepend(u'\'');
    return '"' + text.toUtf8().replace('"', "\"\"") + '"';
}

} // namespace

QByteArray csvText(const QList<QVariantList>& rows) {
    QByteArray text;
    for (const QVariantList& row : rows) {
        QByteArrayList cells;
        for (const QVariant& value : row)
            cells.append(csvCell(value));
        text += cells.join(',') + "\r\n";
    }
    // Excel takes a file for UTF-8 only by this mark, which trips scripts: it is left out of plain ASCII.
    if (std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; }))
        text.prepend("\xEF\xBB\xBF");
    return text;
}

} // namespace whorl
