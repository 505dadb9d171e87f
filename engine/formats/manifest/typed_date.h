#pragma once

#include <QDate>

namespace whorl {

/// A date as people type it: 2024-03-31, 20240331, 31.3.2024, 31 Mar 2024, March 31, 2024, 3/31/2024. Any
/// time after it is ignored. Throws an Error for anything else, and for one such as 3/4/2024 that can be read
/// two ways.
QDate parseDate(const QString& text);

} // namespace whorl
