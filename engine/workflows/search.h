#pragma once

#include "engine/core/job.h"
#include "engine/storage/searches.h"
#include "engine/workflows/print.h"

#include <QStringList>

namespace whorl {

enum class FeatureSource : std::uint8_t;

struct StoredQuery {
    /// A mark, an earlier query or an enrolled print. A mark is always searched as one.
    SampleId sample = 0;
    /// The fingers to search; unknown takes the sample's own position.
    Position position = Position::Unknown;
    /// For a mark: whose minutiae to search by (both kinds, unless said), and how many degrees from upright
    /// it may lie once its enhancement has turned it.
    std::optional<FeatureSource> features = {};
    int maxTurn = 180;
};

/// One person's prints and irises. Each subject's scores are combined over them.
struct Query {
    std::vector<PrintSource> files = {};
    std::vector<StoredQuery> stored = {};
    /// A manifest's `query` value, for the caller alone.
    QString label = {};
};

struct SearchOutcome {
    /// Index into the queries.
    std::size_t query = 0;
    /// Without candidates if nothing could be searched. A read-only case does not save it, and warns of that.
    SavedSearch search = {};
    /// Why a print could not be searched; each names its file. The query's other prints still are.
    QStringList problems = {};
    /// Giving a resolution would settle a problem; and the one that the ridge spacing suggests.
    bool needsPpi = false;
    std::optional<double> suggestedPpi = {};
    QStringList warnings = {};
};

/// Called in the queries' order, one call at a time but on any thread, once the search is saved.
using SearchHandler = std::function<void(const SearchOutcome&)>;

class CaseGallery;
struct PreparedPrint;
class IrisGallery;

/// Searches a case, keeping its gallery in memory until the enrolled prints change. One call at a time.
class Searcher {
public:
    Searcher();
    ~Searcher();

    /// Brings old templates up to date first, which `job` reports as a stretch of progress of its own. A
    /// fault of the case throws Error, and cancelling throws Cancelled.
    void search(Case& target, std::span<const Query> queries, const SearchOptions& options, const Job& job,
                const SearchHandler& handler);
    SearchOutcome search(Case& target, const Query& query, const SearchOptions& options, const Job& job);

    /// The few subjects on file who are most like these prints, which are about to be enrolled. Nothing is
    /// saved.
    SavedSearch lookUp(Case& target, std::span<const PreparedPrint* const> prints, const Job& job);

private:
    std::unique_ptr<CaseGallery> gallery_;
    std::unique_ptr<IrisGallery> irises_;
};

} // namespace whorl
