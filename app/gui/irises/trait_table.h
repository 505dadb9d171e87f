#pragma once

#include "engine/storage/searches.h"

#include <QTreeWidget>

namespace whorl {

/// For a query of several traits: each one's own score and rank for one candidate.
class TraitTable : public QTreeWidget {
    Q_OBJECT
public:
    TraitTable();

    /// Hides itself for a query of one trait. The best match becomes current, without a signal.
    void showCandidate(const SavedSearch& search, const Candidate& candidate);

signals:
    /// An index into the candidate's matches.
    void matchChosen(int match);
};

} // namespace whorl
