#include "engine/storage/evidence/case_copies.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/io/platform.h"
#include "engine/storage/database.h"

#include <QDir>
#include <QScopeGuard>

namespace whorl {
namespace {

QString backupPrefix(const QString& casePath) {
    return QFileInfo(casePath).fileName() + QStringLiteral(".backup-");
}

void copyPages(const QString& casePath, const QString& copyPath, const Job& job) {
    Database copy(copyPath, Database::Access::Write);
    copy.runScript("PRAGMA journal_mode = OFF");
    Database source(casePath, Database::Access::Read);
    source.run("BEGIN");
    source.integer("SELECT count(*) FROM sqlite_schema"); // takes the lock
    source.copyTo(copy, [&](int done, int total) {
        job.throwIfCancelled();
        job.report(done, total);
    });
}

} // namespace

bool createPrivateFile(const QString& path) {
    QFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly, ownerOnly))
        return true;
    if (!QFile::exists(path))
        fail(StorageText::tr("%1: cannot be created (%2)").arg(path, file.errorString()));
    return false;
}

QString newBackupPath(const QString& casePath) {
    const QString time = QDateTime::currentDateTimeUtc().toString(QStringLiteral("yyyyMMdd-HHmmss-zzz"));
    return QFileInfo(casePath).dir().filePath(backupPrefix(casePath) + time);
}

QStringList backupsBeside(const QString& casePath) {
    const QDir folder = QFileInfo(casePath).dir();
    QStringList paths;
    for (const QString& name : folder.entryList(QDir::Files | QDir::Hidden, QDir::Name))
        if (name.startsWith(backupPrefix(casePath)))
            paths.append(folder.filePath(name));
    return paths;
}

void copyCaseFile(const QString& casePath, const QString& copyPath, Overwrite overwrite, const Job& job) {
    checkNotOriginal(copyPath, casePath);
    checkOverwrite(copyPath, overwrite);
    // SQLite would play the replaced file's journal back into the copy.
    if (QFile::exists(copyPath + QStringLiteral("-journal")))
        fail(StorageText::tr("%1: a case of that name has an unfinished change; choose another name")
                 .arg(copyPath));
    const QString draft = copyPath + QStringLiteral(".partial");
    if (!createPrivateFile(draft))
        fail(StorageText::tr("%1: is left from a backup that did not finish; delete it and try again")
                 .arg(draft));
    auto discard = qScopeGuard([&] { QFile::remove(draft); });
    copyPages(casePath, draft, job);
    if (const std::error_code error = moveFile(draft, copyPath, overwrite))
        fail(StorageText::tr("%1: cannot be written (%2)")
                 .arg(copyPath, QString::fromStdString(error.message())));
    discard.dismiss();
}

} // namespace whorl
