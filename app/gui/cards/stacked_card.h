#pragma once

#include "app/gui/examine/state/undo_history.h"
#include "engine/workflows/cards/card_enrolment.h"
#include "engine/workflows/cards/card_queue.h"

#include <QCoreApplication>
#include <QPixmap>

namespace whorl {

/// One page in the queue.
struct StackedCard {
    Q_DECLARE_TR_FUNCTIONS(whorl::CardStack)
public:
    QueuedCard queued;
    /// The last that is known of it, which is out of date unless `checked`.
    CardOutcome outcome = {};
    bool checked = false;
    bool enrolling = false;
    bool unsaved = false;
    /// Counts the changes, so that a late result is known for one.
    int revision = 0;
    QPixmap thumbnail = {};
    UndoHistory<CardItem> history = {};

    /// Null until its page has been read, and if it shows no card.
    const PreparedCard* card() const {
        return outcome.card && !outcome.card->blocks.empty() ? outcome.card.get() : nullptr;
    }
    bool showsNoCard() const { return outcome.card && outcome.card->noCard; }
    const CardFinding* finding(CardFinding::Kind kind) const;
    /// Its file, subject and status, a line each.
    QString summary() const;
};

} // namespace whorl
