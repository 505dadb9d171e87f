#pragma once

#include <QByteArray>
#include <QVariantList>

namespace whorl {

/// Rows as RFC 4180 has them, in UTF-8, safe to open in a spreadsheet. Numbers have a decimal point; a null
/// or NaN is an empty cell. Text is quoted, and gets an apostrophe first if it would run as a formula.
QByteArray csvText(const QList<QVariantList>& rows);

} // namespace whorl
