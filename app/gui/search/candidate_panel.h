#pragma once

#include "app/gui/common/workbench.h"
#include "app/gui/search/search_result.h"

#include <QWidget>

class QLabel;

namespace whorl {

class SampleList;
class TraitTable;

/// A result's candidates, best first, under a summary of the search.
class CandidatePanel : public QWidget {
    Q_OBJECT
public:
    explicit CandidatePanel(Workbench& workbench);

    /// Chooses the first candidate, if there is one.
    void setResult(SearchResult result);
    void clear();
    /// Between the list and the caution about scores.
    void addBeneath(QWidget* widget);
    /// Null before the first search.
    const SearchResult* result() const { return result_ ? &*result_ : nullptr; }
    const Candidate* currentCandidate() const;
    void step(int by);

signals:
    void matchChosen(int rank, const whorl::PrintMatch& match);

private:
    void candidateChosen(int rank);

    std::optional<SearchResult> result_;
    QLabel* summary_;
    SampleList* list_;
    /// For a query of several prints: which of them to show.
    TraitTable* matches_;
};

} // namespace whorl
