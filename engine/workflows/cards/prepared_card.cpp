#include "engine/workflows/cards/prepared_card.h"

#include "engine/cards/cutting.h"
#include "engine/extraction/extractor.h"
#include "engine/workflows/cards/cut_prints.h"
#include "engine/workflows/cards/layouts.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/text.h"

#include <QFileInfo>

namespace whorl {
namespace {

constexpr int cardThumbnailSide = 96;
/// Under this, ridges are lost.
constexpr double leastCardPpi = 240;

double settledCardPpi(const PreparedCard& card) {
    if (card.edits.ppi)
        return *card.edits.ppi;
    if (card.taggedPpi && fitsCardSize(card, *card.taggedPpi))
        return *card.taggedPpi;
    // A scanner's setting is a round number, and surer than a card's printing.
    const double measured = card.found.placement.ppi, round = std::round(measured / 100) * 100;
    return std::abs(round / measured - 1) < 0.015 ? round : std::round(measured);
}

void registerCard(PreparedCard& card, const GreyImage& page) {
    const std::vector<CardLayout> layouts = layoutsChosen(card.edits.layout);
    const std::optional<FoundCard> found = findCard(page, layouts);
    card.noCard = !found;
    if (!found)
        fail(WorkflowText::tr(
            "no card can be found on it; if it shows the front of one, that form needs a layout"));
    card.found = *found;
    card.layout = layouts[found->layout];
    if (found->placement.ppi < leastCardPpi)
        fail(WorkflowText::tr(
                 "the card was scanned at about %1 ppi, too coarse for ridges; scan it again at 500 "
                 "or more")
                 .arg(qRound(found->placement.ppi)));
    // The page is kept as the original, and no original may hold two people.
    if (showsAnotherCard(page, layouts, *found))
        fail(WorkflowText::tr("it shows more than one card; scan each on a page of its own"));
    const std::vector<BlockCut> cuts = cutBlocks(page, card.layout, found->placement);
    for (std::size_t index = 0; index < cuts.size(); ++index) {
        const auto& [position, box] = card.layout.blocks[index];
        card.blocks.push_back(
            {.block = position, .printed = found->placement.cutOf(box), .found = cuts[index]});
    }
}

void cutCardBlock(CardBlock& block, const PreparedCard& card, const ScanPage& scan, const GreyImage& page,
                  bool keepPrint) {
    const CardEdits& edits = card.edits;
    const bool byHand = edits.boxes.contains(block.block);
    const Cutout cut = byHand ? edits.boxes.at(block.block) : block.found.cut;
    block = {.block = block.block,
             .position = edits.positionOf(block.block),
             .printed = block.printed,
             .found = block.found,
             .cut = cut,
             .print = keepPrint && cut == block.cut ? std::move(block.print) : std::nullopt,
             .cutOff = shareWithin(block.printed, page.width(), page.height()) < 0.75F};
    if (edits.leftOut.contains(block.block))
        return block.print.reset();
    if (std::max(cut.width, cut.height) / card.ppi * workingPpi > maxPrintSide)
        fail(WorkflowText::tr("at %1 ppi its blocks are too large for prints; check the resolution")
                 .arg(card.ppi));
    if (!block.print)
        block.print = prepareCutPrint(page, cut,
                                      {.position = block.position,
                                       .sha256 = scan.sha256,
                                       .fileName = QFileInfo(scan.path).fileName(),
                                       .ppi = card.ppi,
                                       .block = block.block});
    block.print->sample.position = block.position;
    if (!byHand && !block.found.inked &&
        !showsPrint(templateFeatures(block.print->printTemplate.detail).field))
        block.print.reset();
}

void checkCardSequence(PreparedCard& card) {
    using State = SequenceVerdict::State;
    std::vector<PreparedPrint*> prints;
    for (CardBlock& block : card.blocks)
        if (block.print)
            prints.push_back(&*block.print);
    const std::vector<SequenceVerdict> verdicts = checkAndNameFingers(prints);
    auto verdict = verdicts.begin();
    for (CardBlock& block : card.blocks) {
        if (!block.print)
            continue;
        block.state = verdict->state == State::Verified     ? BlockState::Ok
                      : verdict->state == State::Unverified ? BlockState::Unverified
                                                            : BlockState::OutOfSequence;
        block.shows = verdict->belongs;
        block.repeats = verdict->repeats;
        block.unlike = verdict->unlike;
        ++verdict;
    }
}

} // namespace

bool CardBlock::showsOtherThumb() const {
    using enum Position;
    return repeats == Unknown &&
           ((position == RightThumb && shows == LeftThumb) || (position == LeftThumb && shows == RightThumb));
}

const CardBlock* PreparedCard::blockAt(Position position) const {
    const auto block = std::ranges::find(blocks, position, &CardBlock::position);
    return block == blocks.end() ? nullptr : &*block;
}

PreparedCard prepareCard(const ScanPage& scan, const DecodedImage& page, const CardEdits& edits,
                         const PreparedCard* earlier) {
    const bool registered = earlier && earlier->sha256 == scan.sha256 &&
                            earlier->edits.layout == edits.layout && !earlier->blocks.empty();
    PreparedCard card =
        registered ? *earlier : PreparedCard{.sha256 = scan.sha256, .taggedPpi = page.info.ppi};
    card.place = scan.place();
    card.edits = edits;
    card.problem.clear();
    try {
        if (!registered) {
            const int factor =
                std::max(1, std::min(page.grey.width(), page.grey.height()) / cardThumbnailSide);
            card.thumbnail = thumbnail(shrunkBy(page.grey, factor), cardThumbnailSide);
            card.blackAndWhite = std::ranges::all_of(
                page.grey.cells(), [](std::uint8_t grey) { return grey == 0 || grey == 255; });
            registerCard(card, page.grey);
        }
        card.ppi = settledCardPpi(card);
        // The four-finger blocks come last and take longest.
        runTogether(card.blocks.size(), [&](std::size_t index) {
            cutCardBlock(card.blocks[card.blocks.size() - 1 - index], card, scan, page.grey,
                         registered && earlier->ppi == card.ppi);
        });
        if (std::ranges::none_of(card.blocks, [](const CardBlock& block) { return block.print.has_value(); }))
            fail(WorkflowText::tr("the card is blank: none of its blocks holds a print"));
        checkCardSequence(card);
    } catch (const Error& error) {
        card.problem = at(card.place, messageOf(error));
    }
    return card;
}

bool PreparedCard::thumbsAreCrossed() const {
    using enum Position;
    int thumbs = 0, fingers = 0;
    for (const CardBlock& block : blocks)
        if (isRolledBlock(block.position) && isRolledBlock(block.shows) && block.repeats == Unknown &&
            (block.position < LeftThumb) != (block.shows < LeftThumb))
            ++(block.showsOtherThumb() ? thumbs : fingers);
    // If the hands were rolled in each other's rows, the thumbs went with them.
    return thumbs > 0 && fingers < 3 && blockAt(RightThumb) && blockAt(LeftThumb) &&
           blockAt(PlainRightThumb) && blockAt(PlainLeftThumb);
}

CardEdits editsInOrder(const PreparedCard& card, CrossedThumbs crossed) {
    using enum Position;
    CardEdits edits = card.edits;
    const bool thumbsInDoubt = card.thumbsAreCrossed();
    if (thumbsInDoubt && crossed == CrossedThumbs::Plain)
        edits.assign(card.blockAt(PlainRightThumb)->block, PlainLeftThumb);
    for (const CardBlock& block : card.blocks) {
        const CardBlock* twin = card.blockAt(block.repeats);
        if (thumbsInDoubt && crossed != CrossedThumbs::Rolled && block.showsOtherThumb())
            continue;
        if (twin && twin->state == BlockState::Ok)
            edits.leftOut.insert(block.block);
        else if (!twin && card.blockAt(block.shows))
            edits.assign(block.block, block.shows);
    }
    return edits;
}

bool fitsCardSize(const PreparedCard& card, double ppi) {
    return std::abs(ppi / card.found.placement.ppi - 1) < 0.04;
}

} // namespace whorl
