#include "engine/workflows/cards/folder_watch.h"

#include "engine/formats/io/file.h"
#include "engine/storage/cards/cards.h"
#include "engine/storage/settings.h"
#include "engine/workflows/cards/card_queue.h"
#include "engine/workflows/cards/scan_page.h"
#include "engine/workflows/internal/text.h"

#include <QDir>

namespace whorl {
namespace {

constexpr char watchSetting[] = "cards.watch";

/// A scanner may pause between pages, or set a file's size before it fills it.
int pagesOnceWhole(const QString& path) {
    const int count = countScanPages(path);
    ScanPage(path, count - 1).cached();
    return count;
}

} // namespace

QString FolderWatch::folderOf(const Case& source) {
    return setting(source, watchSetting);
}

void FolderWatch::choose(Case& target, const QString& folder) {
    Transaction transaction(target);
    changeSetting(transaction, watchSetting, folder);
    transaction.commit();
}

FolderWatch::Taken FolderWatch::look(Case& target, const QString& folder, const Job& job, int patience) {
    Taken taken;
    QHash<QString, int> sightings;
    const QStringList endings = imageFileEndings();
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Time | QDir::Reversed)) {
        job.throwIfCancelled();
        if (!endings.contains(file.suffix(), Qt::CaseInsensitive))
            continue;
        const QString path = queuedPath(file.filePath());
        const QString state =
            QStringLiteral("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + path;
        const Sha256 stamp = sha256(asBytes(state.toUtf8()));
        int& seen = sightings[state] = sightings_.value(state);
        if (seen == 0 && wasTakenFromWatch(target, stamp))
            seen = -1;
        seen += seen >= 0;
        if (seen < 2)
            continue;
        int pages = 0;
        try {
            pages = pagesOnceWhole(path);
        } catch (const Error& error) {
            if (seen < patience)
                continue;
            taken.problems << messageOf(error);
        }
        Transaction transaction(target);
        for (int page = 0; page < pages; ++page)
            addToQueue(transaction, path, page);
        noteTakenFromWatch(transaction, stamp);
        transaction.commit();
        taken.files += pages > 0;
        seen = -1;
    }
    sightings_ = std::move(sightings);
    return taken;
}

} // namespace whorl
