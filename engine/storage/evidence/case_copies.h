#pragma once

#include "engine/core/job.h"
#include "engine/formats/io/draft_file.h"

// Copies of a case's file.
namespace whorl {

inline constexpr QFileDevice::Permissions ownerOnly = QFileDevice::ReadOwner | QFileDevice::WriteOwner;

/// "CASE.backup-TIME", beside the case.
QString newBackupPath(const QString& casePath);
/// The files whose names start as those do.
QStringList backupsBeside(const QString& casePath);

/// The case as it was last committed, for its owner alone. Other programs' changes wait while it is made. It
/// goes with this object, unless it is kept.
class CaseCopy {
public:
    CaseCopy(const QString& casePath, const QString& copyPath, Overwrite overwrite, const Job& job);

    void keep();

private:
    QString path_;
    DraftFile draft_;
};

} // namespace whorl
