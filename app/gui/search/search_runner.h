#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "app/gui/search/search_result.h"
#include "engine/workflows/search.h"

namespace whorl {

/// Runs the Search view's work in the background, one request at a time; a new one replaces the last.
class SearchRunner : public QObject {
    Q_OBJECT
public:
    explicit SearchRunner(Workbench& workbench);

    /// Gives the result of the last query; all are saved.
    void search(std::vector<Query> queries, const SearchOptions& options);
    /// Each file by itself, or each query of a manifest.
    void searchFiles(const QStringList& paths, Position position, const SearchOptions& options);
    void compare(const PrintSource& query, const PrintSource& known, const SearchOptions& options);
    void reopen(SearchId id);

signals:
    void resultReady(const whorl::SearchResult& result);
    /// A query that was searched alone, or one of two files, could not be used.
    void fileRefused(const whorl::PrintSource& file, const QString& problem, bool needsPpi);
    /// The result is of the rest of the query.
    void resolutionWanted(const whorl::PrintSource& file, const QString& problem);
    /// Nothing more is coming: the work was cancelled, or failed.
    void stopped();

private:
    void run(const std::function<std::vector<Query>()>& listQueries, SearchOptions options);

    Workbench& workbench_;
    /// Keeps the gallery in memory between searches.
    std::shared_ptr<Searcher> searcher_;
    /// A search has been started, which the case may have saved.
    bool searched_ = false;
    Task task_;
};

} // namespace whorl
