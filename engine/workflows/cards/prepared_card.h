#pragma once

#include "engine/cards/blocks.h"
#include "engine/workflows/cards/card_item.h"
#include "engine/workflows/cards/scan_page.h"

namespace whorl {

enum class BlockState : std::uint8_t {
    Ok,
    Empty,
    OutOfSequence,
    /// It, or its counterpart, is too poor to verify.
    Unverified,
};

struct CardBlock {
    /// As printed on the card, and as it will be enrolled.
    Position block = Position::Unknown;
    Position position = Position::Unknown;
    /// In the page's pixels: the printed box, what was found there, and what is cut.
    Cutout printed = {};
    BlockCut found = {};
    Cutout cut = {};
    /// Nothing if it is empty.
    std::optional<PreparedPrint> print = {};

    BlockState state = BlockState::Empty;
    /// Where it is out of sequence: the position that it shows, and any other that shows the same finger.
    Position shows = Position::Unknown;
    Position repeats = Position::Unknown;
    /// It is clear, and so is its plain impression, and they are not alike.
    bool unlike = false;
    /// Much of it lies beyond the edge of the scan.
    bool cutOff = false;

    bool showsOtherThumb() const;
};

/// A page registered, cut and checked for sequence, with no case touched.
struct PreparedCard {
    QString place = {};
    /// Of the page as it is kept.
    Sha256 sha256{};
    CardEdits edits = {};
    /// Why nothing of it can be enrolled, with its place; empty if it can.
    QString problem = {};
    /// That is the problem: a card's back, say.
    bool noCard = false;

    CardLayout layout = {};
    FoundCard found = {};
    /// As settled, and as the file states it.
    double ppi = 0;
    std::optional<double> taggedPpi = {};
    bool blackAndWhite = false;
    /// In the layout's order.
    std::vector<CardBlock> blocks = {};
    GreyImage thumbnail = {};

    const CardBlock* blockAt(Position position) const;
    /// The rolled thumbs are in each other's blocks, or else the plain ones are: no print shows which.
    bool thumbsAreCrossed() const;
};

/// The user's word on which pair that is.
enum class CrossedThumbs : std::uint8_t { Undecided, Rolled, Plain };

/// Reports a page without a usable card in the result. `earlier`, if it is of the same page, saves the work
/// that the edits do not affect.
PreparedCard prepareCard(const ScanPage& scan, const DecodedImage& page, const CardEdits& edits,
                         const PreparedCard* earlier = nullptr);

/// The card's edits, with its prints put where the plain impressions say that they belong, and a finger that
/// was rolled twice left out of the wrong block.
CardEdits editsInOrder(const PreparedCard& card, CrossedThumbs crossed = CrossedThumbs::Undecided);

/// Whether `ppi` is what the card's size gives, within what forms and scanners vary.
bool fitsCardSize(const PreparedCard& card, double ppi);

} // namespace whorl
