#pragma once

#include "engine/formats/io/file.h"

#include <QSaveFile>

namespace whorl {

/// A file that takes its name, whole, only at publish(). Until then it has none, so that not even a kill
/// leaves it behind; but on a file system that cannot do that, its name is `path` and six more characters.
class DraftFile {
public:
    DraftFile(const QString& path, Overwrite overwrite);

    /// Else it has those of the file that it replaces, or the usual ones.
    void setPermissions(QFileDevice::Permissions permissions) { file_.setPermissions(permissions); }
    void append(ByteView bytes);
    /// Returns once all of it is on the disk, so that publish() needs no more room.
    void sync();
    void publish();

private:
    QSaveFile file_;
    Overwrite overwrite_;
};

} // namespace whorl
