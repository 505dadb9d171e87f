#pragma once

#include "app/gui/common/print_presenter.h"
#include "app/gui/search/search_result.h"
#include "widgets/panes/linked_panes.h"

namespace whorl {

/// Linked panes that fetch their own prints. Captions and pairs change together with the images.
class MatchPanes : public LinkedPanes {
    Q_OBJECT
public:
    MatchPanes();

    void showMatch(const SearchResult& result, int rank, const PrintMatch& match);
    /// The query with no candidate beside it, and why.
    void showQueryAlone(const std::optional<PrintOrigin>& origin, const QString& caption, const QString& why);
    void clear();

private:
    void showQuery(const std::optional<PrintOrigin>& origin, const QString& caption,
                   const std::function<void()>& afterwards);
    void showNoKnown(const QString& caption, const QString& why);

    PrintPresenter queryPresenter_;
    PrintPresenter knownPresenter_;
};

} // namespace whorl
