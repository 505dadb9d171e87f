#pragma once

#include "engine/core/job.h"
#include "engine/formats/manifest/manifest.h"

#include <QStringList>

namespace whorl {

struct FolderMatch {
    /// In order of path.
    std::vector<ManifestRow> rows;
    /// Files that do not fit the pattern, relative to the folder.
    QStringList unmatched;
};

/// Every visible file in `folder` and below, relative to it and in order. Throws Error or Cancelled.
QStringList listFolder(const QString& folder, const Job& job = Job());

/// Reads subject, position and resolution from file names. The pattern holds {subject}, and may hold
/// {position}, {ppi}, * for any text and / for subfolders: "{subject}_{position}". It is compared with the
/// end of each path, with or without the file's ending. Throws an Error if the pattern itself is wrong.
FolderMatch matchFileNames(const QString& folder, const QStringList& files, const QString& pattern);

/// listFolder(), then matchFileNames().
FolderMatch matchFolder(const QString& folder, const QString& pattern, const Job& job = Job());

} // namespace whorl
