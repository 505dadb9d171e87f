#pragma once

#include "engine/storage/case.h"

// What a case remembers, by dotted keys such as "export.ori". Never anything about a person.
namespace whorl {

/// Empty if never set.
QString setting(const Case& source, const QString& key);

/// Adds an audit entry if the value changes.
void changeSetting(Transaction& transaction, const QString& key, const QString& value);

/// 1, 2, 3… for each key. The change that uses the number writes the audit entry.
std::int64_t nextNumber(Transaction& transaction, const QString& key);

} // namespace whorl
