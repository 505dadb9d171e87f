#pragma once

#include "engine/core/job.h"
#include "engine/formats/io/file.h"
#include "engine/workflows/check.h"

namespace whorl {

struct Backup {
    QString path;
    /// Of the copy, read back. Damage here is the case's own, or the disk's.
    CheckReport check;
};

/// Copies a case that may be in use, and records where to, so that a later removal can name the copy. Given
/// a folder, or no `path` for the case's own, it takes a name with the time in it.
Backup backUpCase(Case& source, const QString& path, Overwrite overwrite, const Job& job);

} // namespace whorl
