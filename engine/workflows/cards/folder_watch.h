#pragma once

#include "engine/core/job.h"
#include "engine/storage/case.h"

#include <QHash>
#include <QStringList>

namespace whorl {

/// Takes a scanner's files into the queue, each once, when they are fully written.
class FolderWatch {
public:
    /// Empty for none. The case remembers it.
    static QString folderOf(const Case& source);
    static void choose(Case& target, const QString& folder);

    struct Taken {
        int files = 0;
        QStringList problems;
    };

    /// Call it every few seconds. It takes a file that has not changed since the last call, and can be read
    /// to its end; one that cannot is reported after `patience` calls.
    Taken look(Case& target, const QString& folder, const Job& job, int patience = 30);

private:
    /// How many calls have seen each file as it is now; -1 once it is taken.
    QHash<QString, int> sightings_;
};

} // namespace whorl
