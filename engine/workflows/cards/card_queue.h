#pragma once

#include "engine/workflows/cards/card_item.h"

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

/// Adds this page of a file, unless it is there already.
void addToQueue(Transaction& transaction, const QString& path, int page);

/// Adds it, or replaces what was said of it.
void holdInQueue(Transaction& transaction, const CardItem& item, const QString& reason);

/// As the queue knows a file.
QString queuedPath(const QString& path);

} // namespace whorl
