#pragma once

#include "engine/workflows/cards/card_item.h"

namespace whorl {

/// What some files, folders and manifests hold, sorted into single prints and scanned cards.
struct DroppedFiles {
    std::vector<EnrolItem> prints;
    std::vector<CardItem> cards;
    QStringList problems;

    /// A folder's only manifest says whose its files are; those that it leaves out are added without an ID.
    /// `asCards` takes every file for a card, whatever it looks like.
    void add(const QStringList& paths, bool asCards, const Job& job);
};

} // namespace whorl
