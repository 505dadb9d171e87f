#include "engine/workflows/cards/dropped_files.h"

#include "engine/formats/manifest/folder_pattern.h"
#include "engine/formats/manifest/manifest_name.h"
#include "engine/workflows/cards/card_enrolment.h"
#include "engine/workflows/cards/card_queue.h"
#include "engine/workflows/file_lists.h"
#include "engine/workflows/internal/text.h"

#include <QDir>
#include <QSet>

namespace whorl {
namespace {

class DropSorter {
public:
    DropSorter(DroppedFiles& sorted, bool asCards, const Job& job)
        : sorted_(sorted), asCards_(asCards), job_(job) {}

    void add(const QString& path) try {
        if (QFileInfo(path).isDir())
            addFolder(path);
        else if (isManifestName(path))
            addManifest(path);
        else
            addFile(path);
    } catch (const Error& error) {
        sorted_.problems << messageOf(error);
    }

private:
    void addFile(const QString& path) {
        job_.throwIfCancelled();
        if (asCards_ || looksLikeCardScan(path))
            sorted_.cards.push_back({.path = path});
        else
            sorted_.prints.emplace_back().source.path = path;
    }

    void addManifest(const QString& path) {
        const std::vector<ManifestRow> rows = readManifest(path, ManifestUse::Enrolment);
        if (asCards_ || (!rows.front().position && looksLikeCardScan(rows.front().file)))
            std::ranges::move(cardItemsOf(readManifest(path, ManifestUse::Cards)),
                              std::back_inserter(sorted_.cards));
        else
            std::ranges::move(enrolItemsOf(rows), std::back_inserter(sorted_.prints));
        for (const ManifestRow& row : rows)
            listed_.insert(queuedPath(row.file));
    }

    void addFolder(const QString& path) {
        const QDir folder(path);
        const QStringList names = listFolder(path, job_);
        if (names.isEmpty())
            fail(at(path, WorkflowText::tr("the folder holds no files")));
        if (const QStringList manifests = folder.entryList({"*.csv"}, QDir::Files); manifests.size() == 1)
            add(folder.filePath(manifests.front()));
        for (const QString& name : names)
            if (!isManifestName(name) && !listed_.contains(queuedPath(folder.filePath(name))))
                addFile(folder.filePath(name));
    }

    DroppedFiles& sorted_;
    bool asCards_;
    const Job& job_;
    QSet<QString> listed_;
};

} // namespace

void DroppedFiles::add(const QStringList& paths, bool asCards, const Job& job) {
    DropSorter sorter(*this, asCards, job);
    for (const QString& path : paths)
        sorter.add(path);
}

} // namespace whorl
