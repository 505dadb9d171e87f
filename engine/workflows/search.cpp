#include "engine/workflows/search.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/storage/investigations.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/lineup.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/preparation.h"
#include "engine/workflows/internal/query_preparation.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/iris_gallery.h"
#include "engine/workflows/wording.h"

#include <QFileInfo>

namespace whorl {
namespace {

/// Gives the print its id, adding it unless the investigation has it from an earlier search.
void keepQueryPrint(Transaction& transaction, InvestigationId investigation, PreparedQuery::Kept& kept) {
    Sample& sample = kept.sample;
    if (sample.id != 0)
        return;
    sample.investigation = investigation;
    const auto identity = [](const Sample& one) {
        return std::tuple(one.role, one.investigation, one.part, one.ppi, one.rawGrey, one.size, one.cut,
                          isIris(one.position));
    };
    if (const auto original = findOriginal(transaction.target(), sample.sha256))
        for (const Sample& earlier : samplesOfOriginal(transaction.target(), *original))
            if (identity(earlier) == identity(sample)) {
                sample = earlier;
                if (kept.iris)
                    storeIris(transaction, sample, *kept.iris);
                return;
            }
    storeSample(transaction, sample, *kept.original, kept.printTemplate, kept.iris.get());
}

void saveQuery(Transaction& transaction, PreparedQuery& query) {
    SavedSearch& search = query.outcome.search;
    const InvestigationId investigation = findOrAddInvestigation(transaction, search.options.investigation);
    for (std::size_t print = 0; print < query.kept.size(); ++print) {
        const Sample& sample = query.kept[print].sample;
        keepQueryPrint(transaction, investigation, query.kept[print]);
        search.prints[print].sample = sample.id;
        if (sample.role == SampleRole::Mark)
            search.prints[print].mark = sample.reference;
    }
    saveSearch(transaction, search);
    for (const PreparedQuery::Kept& kept : query.kept)
        if (kept.onSaved)
            kept.onSaved(transaction, search.id);
}

class SearchBatch {
public:
    SearchBatch(Case& target, const CaseGallery& gallery, const IrisGallery* irises,
                const SearchOptions& options, const Job& job, const SearchHandler& handler)
        : target_(target),
          gallery_(gallery),
          irises_(irises),
          options_(options),
          job_(job),
          handler_(handler) {}

    void run(std::span<const Query> queries) {
        std::int64_t largest = 0;
        for (const Query& query : queries)
            for (const PrintSource& file : query.files)
                largest =
                    std::max<std::int64_t>(largest, QFileInfo(file.path).size() * std::ssize(query.files));
        CommitBatch<Finished> batch([this](const std::vector<Finished>& finished) { commit(finished); });
        const auto work = [&](std::size_t index) -> Delivery {
            const Finished query =
                std::make_shared<PreparedQuery>(search(queries[index], queries.size() == 1));
            query->outcome.query = index;
            return [&batch, query] { batch.add(query, query->originalBytes); };
        };
        batch.flushAfter([&] { runInOrder(queries.size(), job_, work, largest); });
    }

private:
    using Finished = std::shared_ptr<PreparedQuery>;

    PreparedQuery search(const Query& query, bool alone) {
        PreparedQuery prepared = prepareQuery(query, options_, target_, caseLock_, job_);
        SavedSearch& saved = prepared.outcome.search;
        saved.time = QDateTime::currentDateTimeUtc();
        saved.softwareVersion = QStringLiteral(WHORL_VERSION);
        saved.templateVersion = templateVersion;
        saved.options = options_;
        if (options_.investigation.isEmpty() && !prepared.kept.empty())
            saved.options.investigation = investigationOf(prepared.kept.front().sample);
        if (prepared.ranked.empty())
            return prepared;
        // Within a batch the progress is that of the queries, so the matcher's only passes on cancellation.
        const Job withinBatch([this](std::int64_t, std::int64_t) { job_.throwIfCancelled(); });
        const PrintScope scope{gallery_, target_, caseLock_, options_, eliminationScope(saved.options)};
        rankCandidates(scope, irises_, prepared.ranked, alone ? job_ : withinBatch, saved,
                       prepared.outcome.warnings);
        prepared.ranked.clear();
        return prepared;
    }

    /// A mark that the case holds is searched within its own investigation.
    QString investigationOf(const Sample& sample) {
        const std::lock_guard lock(caseLock_);
        if (sample.role == SampleRole::Mark)
            for (const Investigation& investigation : listInvestigations(target_))
                if (investigation.id == sample.investigation)
                    return investigation.reference;
        return {};
    }

    InvestigationId eliminationScope(const SearchOptions& options) {
        if (!options.elimination)
            return 0;
        const std::lock_guard lock(caseLock_);
        const auto investigation = findInvestigation(target_, options.investigation);
        if (!investigation)
            fail(at(target_.path(), WorkflowText::tr("there is no investigation \"%1\"; check its ID")
                                        .arg(options.investigation)));
        return *investigation;
    }

    void commit(const std::vector<Finished>& finished) {
        const std::lock_guard lock(caseLock_);
        if (!target_.readOnly()) {
            Transaction transaction(target_);
            for (const Finished& query : finished)
                if (!query->kept.empty())
                    saveQuery(transaction, *query);
            transaction.commit();
        }
        for (const Finished& query : finished) {
            addWarnings(query->outcome);
            handler_(query->outcome);
        }
    }

    /// Only for notable candidates, and so not where that would give a blind list away.
    void warnOfReconstructions(SearchOutcome& outcome) const {
        for (const Candidate& candidate : outcome.search.candidates) {
            if (!outcome.search.isNotable(candidate))
                continue;
            const std::optional<Sample> known = findSample(target_, candidate.matches.front().sample);
            if (known && isReconstruction(target_, *known) && !isBlind(labPractice(target_), outcome.search))
                outcome.warnings.append(at(at(candidate.reference, known->fileName), reconstructionNote()));
        }
    }

    void addWarnings(SearchOutcome& outcome) const {
        if (!outcome.search.prints.empty() && outcome.search.compared == 0)
            outcome.warnings.append(at(outcome.search.prints.front().fileName,
                                       isIris(outcome.search.prints.front().position)
                                           ? WorkflowText::tr("the case has no iris to compare it with")
                                           : WorkflowText::tr("the case has no print to compare it with")));
        warnOfReconstructions(outcome);
        if (outcome.query > 0)
            return;
        outcome.warnings.append(gallery_.warnings());
        if (irises_)
            outcome.warnings.append(irises_->warnings());
        if (target_.readOnly())
            outcome.warnings.append(
                at(target_.path(), WorkflowText::tr("the case is read-only, so searches are "
                                                    "neither saved nor audited")));
    }

    Case& target_;
    const CaseGallery& gallery_;
    /// Null if no query can hold an iris.
    const IrisGallery* irises_;
    const SearchOptions& options_;
    const Job& job_;
    const SearchHandler& handler_;
    std::mutex caseLock_;
};

} // namespace

Searcher::Searcher() : gallery_(std::make_unique<CaseGallery>()) {}
Searcher::~Searcher() = default;

SavedSearch Searcher::lookUp(Case& target, std::span<const PreparedPrint* const> prints, const Job& job) {
    const SearchOptions options{.top = 3};
    const Job quiet([&job](std::int64_t, std::int64_t) { job.throwIfCancelled(); });
    gallery_->prepare(target, options, quiet);
    std::vector<RankedPrint> ranked(prints.size());
    for (std::size_t index = 0; index < prints.size(); ++index) {
        ranked[index].probes.emplace_back(prints[index]->printTemplate, false);
        ranked[index].position = prints[index]->sample.position;
    }
    std::mutex caseLock;
    SavedSearch search;
    QStringList warnings;
    rankCandidates({*gallery_, target, caseLock, options}, nullptr, ranked, quiet, search, warnings);
    return search;
}

void Searcher::search(Case& target, std::span<const Query> queries, const SearchOptions& options,
                      const Job& job, const SearchHandler& handler) {
    const QueryKinds kinds = kindsOf(queries, target);
    if (kinds.prints)
        gallery_->prepare(target, optionsForGallery(options), job);
    if (irises_ && !irises_->isCurrent(target))
        irises_.reset();
    if (kinds.irises && !irises_)
        irises_ = std::make_unique<IrisGallery>(target, job);
    SearchBatch(target, *gallery_, kinds.irises ? irises_.get() : nullptr, options, job, handler)
        .run(queries);
}

SearchOutcome Searcher::search(Case& target, const Query& query, const SearchOptions& options,
                               const Job& job) {
    SearchOutcome result;
    search(target, {&query, 1}, options, job, [&](const SearchOutcome& outcome) { result = outcome; });
    return result;
}

} // namespace whorl
