#include "engine/workflows/evidence/backup.h"

#include "engine/storage/audit.h"
#include "engine/storage/evidence/case_copies.h"
#include "engine/workflows/removal.h"

#include <QDir>
#include <QScopeGuard>

namespace whorl {

Backup backUpCase(Case& source, const QString& path, Overwrite overwrite, const Job& job) {
    const QFileInfo beside(newBackupPath(source.path()) + QStringLiteral(".whorl"));
    const QFileInfo given(path);
    const QString copy = path.isEmpty()  ? beside.absoluteFilePath()
                         : given.isDir() ? QDir(given.absoluteFilePath()).filePath(beside.fileName())
                                         : given.absoluteFilePath();
    checkNotOriginal(copy, source.path());
    finishInterruptedRemoval(source);
    // Held throughout, so that no removal can come between the copy and its entry.
    std::optional<Transaction> transaction;
    if (!source.readOnly())
        transaction.emplace(source);
    CaseCopy draft(source.path(), copy, overwrite, job);
    if (transaction) {
        appendAudit(*transaction, {.action = audit_action::backUp, .personal = {{"file", copy}}});
        transaction->commit();
    }
    draft.keep();
    // Opening must not change the copy, as it would one of an older format.
    QFile::setPermissions(copy, QFile::ReadOwner);
    const auto restore = qScopeGuard([&] { QFile::setPermissions(copy, ownerOnly); });
    return {copy, checkCase(Case(copy), job)};
}

} // namespace whorl
