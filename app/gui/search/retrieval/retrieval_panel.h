#pragma once

#include "app/gui/common/task.h"
#include "app/gui/search/search_result.h"

#include <QWidget>

class QLabel;

namespace whorl {

class ReasonPicture;

/// For a search that went through an index: its penetration, why it retrieved the candidate on show, and the
/// way to search everything.
class RetrievalPanel : public QWidget {
    Q_OBJECT
public:
    explicit RetrievalPanel(QAction* searchEverything);

    /// Hides itself for nothing, or a search that used no index.
    void showResult(const SearchResult* result);
    void explain(const SearchResult& result, const PrintMatch& match);

private:
    QLabel* penetration_;
    QLabel* why_;
    ReasonPicture* picture_;
    Task explaining_;
};

} // namespace whorl
