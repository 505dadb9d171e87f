#pragma once

#include "engine/formats/manifest/manifest.h"
#include "engine/workflows/cards/findings.h"

namespace whorl {

struct CardOutcome {
    enum class Status : std::uint8_t {
        Enrolled,
        AlreadyEnrolled,
        /// It waits in the case's queue.
        Held,
        /// A page without a card, in a file of several.
        PassedOver,
        Refused,
        /// A dry run would have enrolled it.
        Ready,
    };

    /// With its page, and with any edits that put it in order.
    CardItem item = {};
    Status status = Status::Refused;
    /// Why it was refused or passed over, with its place.
    QString problem = {};
    /// Null if the page could not be read.
    std::shared_ptr<const PreparedCard> card = {};
    std::vector<CardFinding> findings = {};
    /// One for each block.
    std::vector<Sample> added = {};
};

struct CardPolicy {
    /// The doubts that do not hold a card back.
    FindingKinds accepted = {};
    /// Takes editsInOrder() unasked.
    bool fixOrder = false;
    CrossedThumbs crossedThumbs = CrossedThumbs::Undecided;
    /// Changes nothing.
    bool dryRun = false;
};

/// Someone who enrols one card sees what is said of it, so only what would put wrong prints on file holds it.
FindingKinds acceptedForOneCard();

/// Called in the pages' order, one call at a time but on any thread, once the outcome is safely on disk.
using CardHandler = std::function<void(const CardOutcome&)>;

/// Enrols each card whole or not at all, and goes on past bad ones. Run again, it adds nothing twice.
/// `target` may be null for a dry run. `prepared` may hold, for each item of one page, what prepareCard()
/// gave for it before. A fault of the case throws Error, and cancelling throws Cancelled. Calls on several
/// threads may share a searcher.
void enrolCards(Case* target, Searcher& searcher, std::span<const CardItem> items, const CardPolicy& policy,
                const Job& job, const CardHandler& handler,
                std::span<const std::shared_ptr<const PreparedCard>> prepared = {});

/// `defaults` fills in what a row leaves out.
std::vector<CardItem> cardItemsOf(std::span<const ManifestRow> rows, const CardItem& defaults = {});

} // namespace whorl
