#include "engine/workflows/cards/card_enrolment.h"

#include "engine/storage/cards/cards.h"
#include "engine/workflows/cards/card_queue.h"
#include "engine/workflows/cards/card_storing.h"
#include "engine/workflows/cards/likeness.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/file_enrolment.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/text.h"

#include <QFileInfo>

#include <mutex>

namespace whorl {
namespace {

using CardStatus = CardOutcome::Status;

class CardBatch {
public:
    CardBatch(Case* target, Searcher& searcher, const CardPolicy& policy, const Job& job,
              const CardHandler& handler)
        : target_(target), searcher_(searcher), policy_(policy), job_(job), handler_(handler) {}

    void add(const CardItem& item, const std::shared_ptr<const PreparedCard>& earlier) {
        job_.throwIfCancelled();
        int count = 1;
        try {
            count = item.page ? 1 : countScanPages(item.path);
        } catch (const Error&) {
            count = 1; // reading its page says why, in its turn
        }
        for (int page = 0; page < count; ++page) {
            pages_.push_back({item, earlier, count > 1, page + 1 == count});
            pages_.back().item.page = item.page.value_or(page);
        }
        largest_ = std::max<std::int64_t>(largest_, QFileInfo(item.path).size() / count);
    }

    void run() {
        // A page under way is held decoded as well.
        constexpr std::int64_t decodedBytes = std::int64_t{100} << 20;
        const auto work = [&](std::size_t index) -> Delivery {
            return [this, index, read = read(pages_[index])]() mutable { deliver(pages_[index], read); };
        };
        runInOrder(pages_.size(), job_, work, largest_ + decodedBytes);
    }

private:
    struct Page {
        CardItem item;
        std::shared_ptr<const PreparedCard> earlier;
        bool oneOfMany = false;
        bool last = false;
    };

    struct ReadPage {
        std::optional<ScanPage> scan;
        CardOutcome outcome;
    };

    ReadPage read(const Page& page) const {
        ReadPage read{{}, {.item = page.item}};
        CardOutcome& outcome = read.outcome;
        try {
            const ScanPage& scan = read.scan.emplace(page.item.path, *page.item.page);
            outcome.card = page.earlier;
            if (!outcome.card || outcome.card->sha256 != scan.sha256 ||
                outcome.card->edits != page.item.edits) {
                // A card that is being edited is on show, and so decoded already.
                const auto decoded =
                    page.earlier ? scan.cached() : std::make_shared<const DecodedImage>(scan.decode());
                const DecodedImage& image = *decoded;
                PreparedCard card = prepareCard(scan, image, page.item.edits, page.earlier.get());
                if (const CardEdits ordered = editsInOrder(card, policy_.crossedThumbs);
                    policy_.fixOrder && card.problem.isEmpty() && ordered != card.edits)
                    card = prepareCard(scan, image, ordered, &card);
                outcome.item.edits = card.edits;
                outcome.card = std::make_shared<const PreparedCard>(std::move(card));
            }
            outcome.problem = outcome.card->problem;
        } catch (const Error& error) {
            outcome.problem = messageOf(error);
        } catch (const std::bad_alloc&) {
            outcome.problem = at(page.item.path, WorkflowText::tr("there is not enough memory for it"));
        }
        return read;
    }

    void deliver(const Page& page, ReadPage& read) {
        CardOutcome& outcome = read.outcome;
        const bool noCard = outcome.card && outcome.card->noCard;
        fileHadCard_ = fileHadCard_ || !noCard;
        if (outcome.problem.isEmpty())
            decide(*read.scan, outcome);
        else if (noCard && page.oneOfMany && (!page.last || fileHadCard_))
            outcome.status = CardStatus::PassedOver;
        else if (noCard && page.oneOfMany)
            outcome.problem =
                at(page.item.path, WorkflowText::tr("no card can be found on any of its pages"));
        fileHadCard_ = fileHadCard_ && !page.last;
        handler_(outcome);
    }

    /// Whether the case leaves nothing to decide, as the page is in it or may not be added.
    bool settledByCase(const ScanPage& scan, CardOutcome& outcome) const {
        const QString reference = outcome.item.subject.trimmed();
        const std::optional<Subject> subject = findSubject(*target_, reference);
        const std::vector<Sample> enrolled = knownSamplesOf(*target_, scan.sha256);
        QString conflict = subject ? standingConflict(*target_, *subject, outcome.item.standing) : QString();
        if (reference.isEmpty() && !policy_.dryRun)
            conflict = WorkflowText::tr("it has no subject; give an ID");
        else if (!enrolled.empty() && subject && enrolled.front().subject == subject->id)
            outcome.status = CardStatus::AlreadyEnrolled;
        else if (!enrolled.empty() && !policy_.dryRun)
            conflict = WorkflowText::tr(
                           "this very scan is on file already, as subject \"%1\"; if that is wrong, move "
                           "the card")
                           .arg(enrolled.front().reference);
        if (!conflict.isEmpty()) {
            outcome.status = CardStatus::Refused;
            outcome.problem = at(scan.place(), conflict);
        }
        return !conflict.isEmpty() || outcome.status == CardStatus::AlreadyEnrolled;
    }

    std::vector<CardFinding::Kind> doubts(const CardOutcome& outcome, bool accepted) const {
        std::vector<CardFinding::Kind> kinds;
        for (const CardFinding& finding : outcome.findings)
            if (finding.isDoubt() && policy_.accepted.contains(finding.kind) == accepted &&
                std::ranges::count(kinds, finding.kind) == 0)
                kinds.push_back(finding.kind);
        return kinds;
    }

    void decide(const ScanPage& scan, CardOutcome& outcome) {
        static std::mutex searching;
        const std::lock_guard guard(searching);
        const PreparedCard& card = *outcome.card;
        const CardItem& item = outcome.item;
        outcome.findings = target_ ? findingsInCase(*target_, searcher_, card, item, job_)
                                   : findingsOfCard(card, item.missing);
        if (policy_.dryRun) {
            if (!target_ || !settledByCase(scan, outcome))
                outcome.status = doubts(outcome, false).empty() ? CardStatus::Ready : CardStatus::Held;
            return;
        }

        Transaction transaction(*target_);
        if (!settledByCase(scan, outcome)) {
            // Another program may have taken the ID since.
            if (std::ranges::count(outcome.findings, CardFinding::Kind::Mismatch, &CardFinding::kind) == 0)
                if (const auto mismatch = mismatchInCase(*target_, card, item))
                    outcome.findings.insert(outcome.findings.begin(), *mismatch);
            const std::vector<CardFinding::Kind> holding = doubts(outcome, false);
            outcome.status = holding.empty() ? CardStatus::Enrolled : CardStatus::Held;
            if (holding.empty())
                store(transaction, scan, outcome);
            else
                holdInQueue(transaction, item, findingName(holding.front()));
        }
        if (outcome.status == CardStatus::Enrolled || outcome.status == CardStatus::AlreadyEnrolled)
            unqueuePage(transaction, queuedPath(item.path), *item.page);
        transaction.commit();
    }

    void store(Transaction& transaction, const ScanPage& scan, CardOutcome& outcome) const {
        outcome.added = storeCard(transaction, scan, *outcome.card, outcome.item);
        QStringList overruled;
        for (const CardFinding::Kind kind : doubts(outcome, true))
            overruled << findingKey(kind);
        if (!overruled.isEmpty())
            auditOverrule(transaction, {outcome.added.front().subject, outcome.added.front().reference},
                          overruled);
    }

    Case* target_;
    Searcher& searcher_;
    const CardPolicy& policy_;
    const Job& job_;
    const CardHandler& handler_;
    std::vector<Page> pages_;
    std::int64_t largest_ = 0;
    bool fileHadCard_ = false;
};

} // namespace

FindingKinds acceptedForOneCard() {
    using enum CardFinding::Kind;
    return {OnFile, Uncoded, CutOff, Resolution};
}

void enrolCards(Case* target, Searcher& searcher, std::span<const CardItem> items, const CardPolicy& policy,
                const Job& job, const CardHandler& handler,
                std::span<const std::shared_ptr<const PreparedCard>> prepared) {
    if (!policy.dryRun)
        target->requireWritable();
    CardBatch batch(target, searcher, policy, job, handler);
    for (std::size_t index = 0; index < items.size(); ++index)
        batch.add(items[index], index < prepared.size() ? prepared[index] : nullptr);
    batch.run();
    if (!policy.dryRun)
        updateIndexes(*target, job);
}

std::vector<CardItem> cardItemsOf(std::span<const ManifestRow> rows, const CardItem& defaults) {
    std::vector<CardItem> items;
    for (const ManifestRow& row : rows) {
        CardItem& item = items.emplace_back(defaults);
        item.path = row.file;
        item.subject = row.subject;
        item.page = row.page;
        if (row.taken.isValid())
            item.taken = row.taken;
        if (row.ppi)
            item.edits.ppi = row.ppi;
    }
    return items;
}

} // namespace whorl
