#pragma once

#include "engine/workflows/cards/card_item.h"

#include <QHash>

// The cards that wait in a case for review. Their files stay where they are until they are enrolled.
namespace whorl {

struct QueuedCard {
    /// Grows along the queue.
    std::int64_t id = 0;
    /// Of one page.
    CardItem item = {};
    /// Why a batch held it; else empty.
    QString held = {};
};

std::vector<QueuedCard> loadCardQueue(const Case& source);

/// Adds each page that is not there already. Returns why any file cannot be read.
QStringList queueCards(Case& target, std::span<const CardItem> items, const Job& job);

void changeCardQueue(Case& target, std::span<const QueuedCard> changed, std::span<const QueuedCard> removed);

/// Adds it, or replaces what was said of it.
void holdInQueue(Transaction& transaction, const CardItem& item, const QString& reason);

/// As the queue knows a file.
QString queuedPath(const QString& path);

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
