#pragma once

#include "engine/core/job.h"
#include "engine/formats/io/file.h"

#include <QFile>

// A case's file, and copies of it.
namespace whorl {

inline constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

/// Makes it empty and for its owner alone. Returns false if the file is there already.
bool createPrivateFile(const QString& path);

/// "CASE.backup-TIME", beside the case.
QString newBackupPath(const QString& casePath);
/// The files whose names start as those do.
QStringList backupsBeside(const QString& casePath);

/// Copies the case as it was last committed, for its owner alone. Until it is whole the copy's name ends in
/// ".partial". Other programs' changes wait.
void copyCaseFile(const QString& casePath, const QString& copyPath, Overwrite overwrite, const Job& job);

} // namespace whorl
