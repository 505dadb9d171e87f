#include "engine/workflows/cards/findings.h"

#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/cards/likeness.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/letter_case.h"
#include "engine/workflows/search.h"
#include "engine/workflows/wording.h"

namespace whorl {
namespace {

using FindingKind = CardFinding::Kind;

QString blocksWhere(const PreparedCard& card, const std::function<bool(const CardBlock&)>& wanted) {
    QStringList names;
    for (const CardBlock& block : card.blocks)
        if (wanted(block))
            names << midSentence(positionName(block.position));
    return names.join(u", ");
}

void findSequenceFaults(const PreparedCard& card, std::vector<CardFinding>& findings) {
    constexpr int mostUnlike = 2;
    QStringList faults;
    int rolled = 0, verified = 0, unlike = 0;
    const bool thumbsCrossed = card.thumbsAreCrossed();
    for (const CardBlock& block : card.blocks) {
        if (block.state == BlockState::OutOfSequence && !(thumbsCrossed && block.showsOtherThumb()))
            faults << WorkflowText::tr("block %1 %2")
                          .arg(QString::number(codeOf(block.block)), midSentence(blockStateText(block, {})));
        if (isRolledBlock(block.position) && block.print) {
            ++rolled;
            verified += block.state != BlockState::Unverified;
            unlike += block.unlike;
        }
    }
    if (!faults.isEmpty())
        findings.push_back(
            {FindingKind::OutOfSequence, WorkflowText::tr("Out of sequence: %1.").arg(faults.join(u"; "))});
    if (thumbsCrossed)
        findings.push_back(
            {FindingKind::OutOfSequence,
             WorkflowText::tr("Either the rolled thumbs (1 and 6) or the plain ones (11 and 12) are in "
                              "each other's blocks. Look at the card, and say which.")});
    const QString unverified = blocksWhere(card, [](const CardBlock& block) {
        return block.state == BlockState::Unverified && isRolledBlock(block.position);
    });
    if (unlike > mostUnlike)
        findings.push_back(
            {FindingKind::Unconfirmed,
             WorkflowText::tr("Clear, and yet unlike the plain impressions, which may be another "
                              "person's: %1.")
                 .arg(blocksWhere(card, &CardBlock::unlike))});
    else if (!unverified.isEmpty())
        findings.push_back(
            {verified == 0 && rolled > 0 && !isRolledBlock(card.layout.blocks.back().position)
                 ? FindingKind::Unconfirmed
                 : FindingKind::Unverified,
             WorkflowText::tr("Too poor to verify against the plain impressions: %1.").arg(unverified)});
}

void findScanFaults(const PreparedCard& card, std::vector<CardFinding>& findings) {
    constexpr float goodFit = 0.75F;
    const int measured = qRound(card.found.placement.ppi);
    if (card.edits.ppi && !fitsCardSize(card, card.ppi))
        findings.push_back({FindingKind::Resolution,
                            WorkflowText::tr("Taken at %1 ppi as given, though the card's size says %2.")
                                .arg(card.ppi)
                                .arg(measured)});
    else if (!card.edits.ppi && card.taggedPpi && *card.taggedPpi != card.ppi)
        findings.push_back({FindingKind::Resolution,
                            WorkflowText::tr("Tagged %1 ppi, but the card's size says %2, and that is used.")
                                .arg(*card.taggedPpi)
                                .arg(card.ppi)});
    if (card.ppi < 0.99 * workingPpi)
        findings.push_back(
            {FindingKind::BelowStandard,
             WorkflowText::tr("Scanned at %1 ppi, which is below the standard of 500.").arg(card.ppi)});
    if (card.blackAndWhite)
        findings.push_back(
            {FindingKind::BelowStandard,
             WorkflowText::tr("Scanned in pure black and white, which loses detail; the standard is grey.")});
    if (card.found.fit < goodFit)
        findings.push_back(
            {FindingKind::PoorFit,
             WorkflowText::tr("Only %1% of the lines of layout %2 were found; check the boxes.")
                 .arg(QString::number(qRound(100 * card.found.fit)),
                      QString::fromStdString(card.layout.name))});
    if (const QString names = blocksWhere(card, &CardBlock::cutOff); !names.isEmpty())
        findings.push_back(
            {FindingKind::CutOff, WorkflowText::tr("Cut off by the edge of the scan: %1.").arg(names)});
}

std::vector<CardFinding> peopleOnFile(Case& source, Searcher& searcher, const PreparedCard& card,
                                      const CardItem& item, const Job& job) {
    constexpr std::size_t mostFingers = 4;
    // A hundred times rarer by chance than what a search calls notable: every card of a stack is searched.
    constexpr double margin = 20;
    std::vector<const PreparedPrint*> prints;
    for (const CardBlock& block : card.blocks)
        if (block.print && !isSlap(block.position) && block.state != BlockState::OutOfSequence)
            prints.push_back(&*block.print);
    std::ranges::stable_sort(prints, std::greater(), [](const PreparedPrint* print) {
        return *print->sample.quality + (isRolledBlock(print->sample.position) ? 30 : 0);
    });
    prints.resize(std::min(prints.size(), mostFingers));
    if (prints.empty())
        return {};
    const SavedSearch search = searcher.lookUp(source, prints, job);
    const std::optional<Subject> named = findSubject(source, item.subject.trimmed());
    std::vector<CardFinding> findings;
    for (const Candidate& candidate : search.candidates)
        if (candidate.score >= search.notableScore + margin && (!named || named->id != candidate.subject))
            findings.push_back(
                {FindingKind::OnFile,
                 WorkflowText::tr("This person seems to be on file already, as \"%1\" (score %2).")
                     .arg(candidate.reference, QString::number(qRound(candidate.score))),
                 candidate.reference});
    return findings;
}

} // namespace

std::vector<CardFinding> findingsOfCard(const PreparedCard& card, const MissingFingers& missing) {
    std::vector<CardFinding> findings;
    if (!card.problem.isEmpty())
        return findings;
    findSequenceFaults(card, findings);
    findScanFaults(card, findings);
    const QString uncoded = blocksWhere(card, [&](const CardBlock& block) {
        return !block.print && isRolledBlock(block.position) && !missing.contains(block.position);
    });
    if (!uncoded.isEmpty())
        findings.push_back(
            {FindingKind::Uncoded,
             WorkflowText::tr("Empty, and to be coded XX (amputated) or UP (unable to print): %1.")
                 .arg(uncoded)});
    const QString poor = blocksWhere(card, [](const CardBlock& block) {
        return block.print && block.print->sample.quality < poorQuality;
    });
    if (!poor.isEmpty())
        findings.push_back({FindingKind::PoorQuality,
                            WorkflowText::tr("Poor quality, so a search may miss it: %1.").arg(poor)});
    std::ranges::stable_sort(findings, {}, &CardFinding::kind);
    return findings;
}

std::optional<CardFinding> mismatchInCase(const Case& source, const PreparedCard& card,
                                          const CardItem& item) {
    const std::optional<Subject> subject = findSubject(source, item.subject.trimmed());
    std::vector<const PreparedPrint*> prints;
    for (const CardBlock& block : card.blocks)
        if (block.print)
            prints.push_back(&*block.print);
    if (!subject || likenessTo(source, subject->id, prints) != Likeness::Different)
        return std::nullopt;
    return CardFinding{
        FindingKind::Mismatch,
        WorkflowText::tr("These are not the prints that subject \"%1\" has on file; check the ID.")
            .arg(subject->reference)};
}

std::vector<CardFinding> findingsInCase(Case& source, Searcher& searcher, const PreparedCard& card,
                                        const CardItem& item, const Job& job) {
    if (!card.problem.isEmpty())
        return {};
    MissingFingers missing = item.missing;
    if (const auto subject = findSubject(source, item.subject.trimmed()))
        missing.merge(missingFingers(source, subject->id));
    std::vector<CardFinding> findings = findingsOfCard(card, missing);
    if (const auto mismatch = mismatchInCase(source, card, item))
        findings.push_back(*mismatch);
    // Elimination prints are never searched against the subjects on file.
    if (!item.standing.elimination)
        std::ranges::move(peopleOnFile(source, searcher, card, item, job), std::back_inserter(findings));
    std::ranges::stable_sort(findings, {}, &CardFinding::kind);
    return findings;
}

QString findingKey(CardFinding::Kind kind) {
    constexpr std::array keys{"mismatch",       "out-of-sequence", "on-file",     "uncoded",
                              "unconfirmed",    "cut-off",         "resolution",  "poor-fit",
                              "below-standard", "unverified",      "poor-quality"};
    return QString::fromLatin1(keys.at(static_cast<std::size_t>(kind)));
}

QString findingName(CardFinding::Kind kind) {
    return QStringList{WorkflowText::tr("Another person's ID"), WorkflowText::tr("Out of sequence"),
                       WorkflowText::tr("Already on file"),     WorkflowText::tr("Empty block"),
                       WorkflowText::tr("Not verified"),        WorkflowText::tr("Cut off"),
                       WorkflowText::tr("Doubtful resolution"), WorkflowText::tr("Doubtful layout"),
                       WorkflowText::tr("Under 500 ppi"),       WorkflowText::tr("Partly verified"),
                       WorkflowText::tr("Poor quality")}
        .at(static_cast<int>(kind));
}

QString blockStateKey(BlockState state) {
    constexpr std::array keys{"ok", "empty", "out-of-sequence", "unverified"};
    return QString::fromLatin1(keys.at(static_cast<std::size_t>(state)));
}

QString blockStateText(const CardBlock& block, const MissingFingers& missing) {
    switch (block.state) {
    case BlockState::Ok:
        return WorkflowText::tr("In sequence");
    case BlockState::Empty:
        return missing.contains(block.position)
                   ? WorkflowText::tr("Empty: %1").arg(missing.at(block.position))
                   : WorkflowText::tr("Empty");
    case BlockState::OutOfSequence:
        return block.repeats != Position::Unknown
                   ? WorkflowText::tr("Repeats the %1").arg(midSentence(positionName(block.repeats)))
                   : WorkflowText::tr("Shows the %1").arg(midSentence(positionName(block.shows)));
    default:
        return block.unlike ? WorkflowText::tr("Unlike its plain print")
                            : WorkflowText::tr("Too poor to verify");
    }
}

} // namespace whorl
