#include "app/gui/search/search_runner.h"

#include "app/gui/common/prompts.h"
#include "engine/formats/io/failure.h"
#include "engine/matching/score_scale.h"
#include "engine/workflows/compare.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/file_lists.h"
#include "engine/workflows/irises/eye.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <utility>

namespace whorl {
namespace {

struct SearchReport {
    std::optional<SearchResult> result;
    std::optional<PrintSource> refusedFile;
    bool needsPpi = false;
    /// Of one query's several files, the first that was left out, and why.
    std::optional<std::pair<PrintSource, QString>> leftOut;
    QStringList problems;
    QStringList warnings;
    std::size_t queries = 0;
};

std::vector<PrintOrigin> originsOfQuery(const Query& query, const QString& casePath, bool mark) {
    std::vector<PrintOrigin> origins;
    origins.reserve(query.files.size() + query.stored.size());
    for (const PrintSource& file : query.files)
        origins.push_back({.file = file, .mark = mark});
    for (const StoredQuery& stored : query.stored)
        origins.push_back({.casePath = casePath, .sample = stored.sample});
    return origins;
}

/// Nobody who drops a picture of an eye means it as a finger.
PrintSource withEyeRecognised(PrintSource file, const SearchOptions& options) {
    if (file.position == Position::Unknown && !options.mark && glimpseFile(file).showsEye)
        file.position = Position::Iris;
    return file;
}

std::optional<std::pair<PrintSource, QString>> firstLeftOut(const Query& query, const QStringList& problems) {
    for (const PrintSource& file : query.files)
        for (const QString& problem : problems)
            if (!isIris(file.position) &&
                (problem.startsWith(file.path + ": ") || problem.startsWith(file.path + ", ")))
                return std::pair(file, problem);
    return std::nullopt;
}

SearchReport searchCase(Searcher& searcher, const QString& casePath, const std::vector<Query>& queries,
                        const SearchOptions& options, const Job& job) {
    SearchReport report;
    report.queries = queries.size();
    QElapsedTimer clock;
    clock.start();
    Case target(casePath);
    const LabPractice practice = labPractice(target);
    searcher.search(target, queries, options, job, [&](const SearchOutcome& outcome) {
        const Query& query = queries[outcome.query];
        report.problems << outcome.problems;
        report.warnings << outcome.warnings;
        if (!outcome.search.prints.empty()) {
            report.result = SearchResult::ofCase(casePath, outcome.search, practice);
            report.result->unsavedQuery = originsOfQuery(query, casePath, options.mark);
        } else if (queries.size() == 1 && query.files.size() == 1) {
            report.refusedFile = query.files.front();
            report.needsPpi = outcome.needsPpi;
        }
        if (outcome.needsPpi && queries.size() == 1)
            report.leftOut = firstLeftOut(query, outcome.problems);
        if (report.leftOut && report.result)
            report.problems.removeOne(report.leftOut->second);
    });
    if (report.result && queries.size() == 1)
        report.result->seconds = clock.elapsed() / 1000.0;
    return report;
}

SearchReport compareFiles(const PrintSource& queryFile, const PrintSource& knownFile,
                          const SearchOptions& options) {
    SearchReport report;
    try {
        report.refusedFile = queryFile;
        const Print query = openPrint(queryFile, options.mark);
        report.refusedFile = knownFile;
        const PrintMatch match =
            comparePrints(query, openPrint(knownFile), options.mirrored, options.irisMethod);
        report.refusedFile.reset();

        SearchResult& result = report.result.emplace();
        result.unsavedQuery = {PrintOrigin{.file = queryFile, .mark = options.mark}};
        result.knownFile = knownFile;
        result.search.options.mark = options.mark;
        result.search.options.mirrored = options.mirrored;
        result.search.options.irisMethod = options.irisMethod;
        result.search.notableScore = notableScore(1);
        result.search.prints.emplace_back().fileName = QFileInfo(queryFile.path).fileName();
        if (query.eye)
            result.search.prints.back().position = Position::Iris;
        result.search.candidates.push_back(
            {0, QFileInfo(knownFile.path).fileName(), false, match.score, {match}});
    } catch (const Error& error) {
        report.problems << messageOf(error);
        report.needsPpi = dynamic_cast<const ResolutionError*>(&error) != nullptr;
    }
    return report;
}

void announceSearch(SearchRunner& runner, Workbench& workbench, const SearchReport& report) {
    if (report.refusedFile)
        return emit runner.fileRefused(*report.refusedFile, report.problems.join(u'\n'), report.needsPpi);
    workbench.reportProblems(report.problems + report.warnings);
    if (report.result)
        emit runner.resultReady(*report.result);
    else
        emit runner.stopped();
    if (report.leftOut && report.result)
        emit runner.resolutionWanted(report.leftOut->first, report.leftOut->second);
    if (report.result && report.queries > 1)
        emit workbench.news(SearchRunner::tr("The last search is shown; the others are under Saved."));
}

} // namespace

SearchRunner::SearchRunner(Workbench& workbench)
    : workbench_(workbench), searcher_(std::make_shared<Searcher>()) {
    workbench.watch(task_, tr("Searching"));
    connect(&task_, &Task::cancelled, this, &SearchRunner::stopped);
    connect(&task_, &Task::failed, this, &SearchRunner::stopped);
    connect(&task_, &Task::finished, this, [this] {
        if (std::exchange(searched_, false))
            emit workbench_.caseChanged();
    });
    connect(&workbench, &Workbench::caseSwitched, this, [this] {
        task_.abandon();
        searcher_ = std::make_shared<Searcher>();
    });
}

void SearchRunner::search(std::vector<Query> queries, const SearchOptions& options) {
    run(
        [queries = std::move(queries), options] {
            std::vector<Query> listed = queries;
            if (listed.size() == 1 && listed.front().files.size() == 1)
                listed.front().files.front() = withEyeRecognised(listed.front().files.front(), options);
            return listed;
        },
        options);
}

void SearchRunner::searchFiles(const QStringList& paths, Position position, const SearchOptions& options) {
    run(
        [paths, position] {
            std::vector<Query> queries;
            PrintSource source;
            source.position = position;
            for (const QString& path : paths) {
                if (Prompts::isManifest(path))
                    std::ranges::move(queriesOf(readManifest(path, ManifestUse::Search), source),
                                      std::back_inserter(queries));
                else
                    queries.emplace_back().files.emplace_back(source).path = path;
            }
            return queries;
        },
        options);
}

void SearchRunner::run(const std::function<std::vector<Query>()>& listQueries, SearchOptions options) {
    options.investigation = workbench_.investigation();
    searched_ = true;
    task_.start([searcher = searcher_, path = workbench_.casePath(), listQueries, options](
                    const Job& job) { return searchCase(*searcher, path, listQueries(), options, job); },
                [this](const SearchReport& report) { announceSearch(*this, workbench_, report); });
}

void SearchRunner::compare(const PrintSource& query, const PrintSource& known, const SearchOptions& options) {
    task_.start(
        [query, known, options](const Job&) {
            return compareFiles(withEyeRecognised(query, options), withEyeRecognised(known, options),
                                options);
        },
        [this](const SearchReport& report) { announceSearch(*this, workbench_, report); });
}

void SearchRunner::reopen(SearchId id) {
    task_.start(
        [path = workbench_.casePath(), id](const Job&) {
            const Case source(path);
            return SearchResult::ofCase(path, loadSearch(source, id), labPractice(source));
        },
        [this](const SearchResult& result) { emit resultReady(result); });
}

} // namespace whorl
