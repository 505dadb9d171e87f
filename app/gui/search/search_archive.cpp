#include "app/gui/search/search_archive.h"

#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/time_text.h"

#include <QHeaderView>

namespace whorl {
namespace {

QString savedSearchText(const SearchResult& result) {
    const SavedSearch& search = result.search;
    const QString query = search.prints.empty() ? QString() : SearchResult::queryText(search.prints.front());
    QString best = SavedSearchList::tr("No candidates");
    if (result.blind) {
        best = SearchResult::tr("Shuffled, without scores.");
    } else if (!search.candidates.empty()) {
        const Candidate& first = search.candidates.front();
        best = (search.isNotable(first) ? SavedSearchList::tr("First: %1, %2 ★")
                                        : SavedSearchList::tr("First: %1, %2"))
                   .arg(SearchResult::subjectText(first), SearchResult::scoreText(first.score));
    }
    return SavedSearchList::tr("%1\n%2\n%3 UTC").arg(query, best, utcText(search.time));
}

std::vector<PrintEntry> storedQueryEntries(const QString& casePath) {
    const Case source(casePath);
    std::vector<PrintEntry> entries;
    for (const SampleRole role : {SampleRole::Mark, SampleRole::Query})
        forEachSample(source, role, [&](const Sample& sample) {
            QStringList about{role == SampleRole::Mark  ? StoredQueryList::tr("Mark %1").arg(sample.reference)
                              : isIris(sample.position) ? StoredQueryList::tr("Iris")
                                                        : StoredQueryList::tr("Print")};
            if (sample.quality)
                about << StoredQueryList::tr("quality %1").arg(*sample.quality);
            if (sample.generated)
                about << StoredQueryList::tr("generated");
            entries.push_back({sample.id, sample.fileName, about.join(QStringLiteral(" · ")), {}, {}});
        });
    return entries;
}

} // namespace

SavedSearchList::SavedSearchList(Workbench& workbench)
    : SavedSearchList(workbench, new PagedModel<SearchResult>({{tr("Search"), savedSearchText}}, nullptr)) {}

SavedSearchList::SavedSearchList(Workbench& workbench, PagedModel<SearchResult>* searches)
    : Table(searches, tr("Saved searches")), workbench_(workbench), searches_(searches) {
    searches->setParent(this);
    workbench.watch(searches->task());
    horizontalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(3 * fontMetrics().height() + 12);
    setPlaceholder(tr("Every search is saved, and can be reopened from here."));
    connect(&workbench, &Workbench::caseSwitched, searches, &PagedModel<SearchResult>::clear);
    connect(this, &Table::activated, this, [this](const QModelIndex& index) {
        emit workbench_.savedSearchWanted(searches_->rows()[index.row()].search.id);
    });
}

void SavedSearchList::refresh() {
    searches_->load([path = workbench_.casePath()](const std::optional<SearchResult>& last, int limit) {
        const Case source(path);
        const LabPractice practice = labPractice(source);
        std::vector<SearchResult> results;
        for (const SavedSearch& search :
             listSearches(source, limit, last ? std::optional(last->search.id) : std::nullopt))
            results.push_back(SearchResult::ofCase(path, search, practice));
        return results;
    });
}

StoredQueryList::StoredQueryList(Workbench& workbench)
    : SampleList(workbench, Look::Rows, tr("Marks and queries")), workbench_(workbench) {
    workbench.watch(listing_);
    setPlaceholder(tr("Marks and prints that you search are kept here, to be searched again."));
    connect(&workbench, &Workbench::caseSwitched, this, [this] {
        listing_.abandon();
        setEntries({});
    });
    connect(this, &PrintList::activated, this, [this](const QModelIndex& index) {
        emit workbench_.sampleSearchWanted(entries()[index.row()].thumbnail);
    });
}

void StoredQueryList::refresh() {
    listing_.start(
        [path = workbench_.casePath()](const Job&) { return storedQueryEntries(path); },
        [this](std::vector<PrintEntry> listed) {
            if (std::ranges::equal(listed, entries(), {}, &PrintEntry::thumbnail, &PrintEntry::thumbnail))
                return;
            setEntries(std::move(listed));
        });
}

} // namespace whorl
