#include "engine/storage/evidence/case_copies.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/io/platform.h"
#include "engine/storage/database.h"

#include <QDir>

namespace whorl {
namespace {

QString backupPrefix(const QString& casePath) {
    return QFileInfo(casePath).fileName() + QStringLiteral(".backup-");
}

} // namespace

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

CaseCopy::CaseCopy(const QString& casePath, const QString& copyPath, Overwrite overwrite, const Job& job)
    : path_(copyPath), draft_(copyPath, overwrite) {
    draft_.setPermissions(ownerOnly);
    // SQLite would play the replaced file's journal back into the copy.
    if (QFile::exists(copyPath + QStringLiteral("-journal")))
        fail(StorageText::tr("%1: a case of that name has an unfinished change; choose another name")
                 .arg(copyPath));
    Database source(casePath, Database::Access::Read);
    source.run("BEGIN");
    source.integer("SELECT count(*) FROM sqlite_schema"); // takes the lock
    constexpr std::int64_t bytesAtOnce = 8 << 20;
    const std::int64_t size = source.fileSize();
    for (std::int64_t done = 0; done < size; done += bytesAtOnce) {
        job.throwIfCancelled();
        job.report(done, size);
        draft_.append(source.fileBytes(done, bytesAtOnce));
    }
    draft_.sync();
}

void CaseCopy::keep() {
    draft_.publish();
    syncFolder(QFileInfo(path_).path());
}

} // namespace whorl
