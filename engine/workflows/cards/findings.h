#pragma once

#include "engine/workflows/cards/prepared_card.h"

namespace whorl {

class Searcher;

/// Something that staff should know of a card.
struct CardFinding {
    enum class Kind : std::uint8_t {
        // These hold a card back until they are accepted.
        Mismatch,
        OutOfSequence,
        OnFile,
        Uncoded,
        Unconfirmed,
        CutOff,
        Resolution,
        PoorFit,
        // These only inform.
        BelowStandard,
        Unverified,
        PoorQuality,
    };

    Kind kind = Kind::PoorQuality;
    /// A sentence.
    QString text = {};
    /// For OnFile, whom the card is like.
    QString subject = {};

    bool isDoubt() const { return kind < Kind::BelowStandard; }
};

using FindingKinds = std::set<CardFinding::Kind>;

/// What the card alone shows. `missing` is how its empty blocks are coded.
std::vector<CardFinding> findingsOfCard(const PreparedCard& card, const MissingFingers& missing);

/// Those, and what the case adds: another person under the item's ID, or this one under another. Gravest
/// first.
std::vector<CardFinding> findingsInCase(Case& source, Searcher& searcher, const PreparedCard& card,
                                        const CardItem& item, const Job& job);

/// The finding, if the item's subject is in the case and is clearly somebody else.
std::optional<CardFinding> mismatchInCase(const Case& source, const PreparedCard& card, const CardItem& item);

/// Stable words, for JSON and the audit trail: "out-of-sequence".
QString findingKey(CardFinding::Kind kind);
QString blockStateKey(BlockState state);

/// For people, and short: "Out of sequence", "Shows left thumb".
QString findingName(CardFinding::Kind kind);
QString blockStateText(const CardBlock& block, const MissingFingers& missing);

} // namespace whorl
