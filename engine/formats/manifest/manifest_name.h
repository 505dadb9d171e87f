#pragma once

#include <QFileInfo>
#include <QStringList>

namespace whorl {

inline QStringList manifestEndings() {
    return {"csv", "tsv", "txt"};
}

inline bool isManifestName(const QString& path) {
    return manifestEndings().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace whorl
