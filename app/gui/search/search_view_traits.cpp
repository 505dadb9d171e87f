#include "app/gui/search/search_view.h"

#include "app/gui/irises/iris_dialog.h"
#include "app/gui/irises/query_dialog.h"
#include "app/gui/search/candidate_panel.h"
#include "app/gui/search/search_settings.h"

#include <QFileInfo>

// The Search view's queries of several traits, and their irises.
namespace whorl {

void SearchView::buildQuery(std::vector<PrintSource> files, const std::vector<StoredQuery>& stored) {
    QueryDialog::ask(this, std::move(files), [this, stored](std::vector<Query> queries) {
        forgetResult();
        if (queries.size() > 1) {
            SearchOptions options = settings_->options();
            options.everyFinger = false;
            return runner_.search(std::move(queries), options);
        }
        query_ = {queries.front().files, stored};
        run();
    });
}

bool SearchView::showsIris() const {
    const SearchResult* result = candidates_->result();
    return shownQuery_ && result && shownPrint_ < std::ssize(result->search.prints) &&
           isIris(result->search.prints[shownPrint_].position);
}

PrintSource* SearchView::irisFileToCorrect() {
    if (refusedFile_)
        return knownFile_ == refusedFile_ ? &*knownFile_
               : query_.files.empty()     ? nullptr
                                          : &query_.files.front();
    const SearchResult* result = candidates_->result();
    PrintSource* shown = nullptr;
    for (PrintSource& file : query_.files) {
        const QString name = QFileInfo(file.path).fileName();
        if (result && isIris(file.position) &&
            std::ranges::count(result->search.prints, name, &SearchedPrint::fileName) == 0)
            return &file;
        if (showsIris() ? result->search.prints[shownPrint_].fileName == name
                        : !shown && isIris(file.position))
            shown = &file;
    }
    return shown;
}

void SearchView::correctQueryIris() {
    const PrintSource* file = irisFileToCorrect();
    if (!file)
        return IrisDialog::correctStored(this, workbench(), correcting_, shownQuery_->sample,
                                         [this] { run(); });
    IrisDialog::ask(this, {.file = *file}, [this, asked = *file](const std::optional<GivenOutline>& given) {
        if (PrintSource* same = irisFileToCorrect(); same && *same == asked) {
            placeIris(*same, given);
            run();
        }
    });
}

} // namespace whorl
