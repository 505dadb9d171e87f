#include "engine/storage/settings.h"

#include "engine/storage/audit.h"
#include "engine/storage/database.h"

namespace whorl {

QString setting(const Case& source, const QString& key) {
    Statement row = source.database().query("SELECT value FROM settings WHERE key = ?", key);
    return row.next() ? row.text(0) : QString();
}

void changeSetting(Transaction& transaction, const QString& key, const QString& value) {
    if (setting(transaction.target(), key) == value)
        return;
    transaction.database().run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
    appendAudit(transaction,
                {.action = audit_action::changeSetting, .facts = {{"key", key}, {"value", value}}});
}

std::int64_t nextNumber(Transaction& transaction, const QString& key) {
    return *transaction.database().integer(
        "INSERT INTO counters VALUES (?, 1) ON CONFLICT DO UPDATE SET value = value + 1 RETURNING value",
        key);
}

} // namespace whorl
