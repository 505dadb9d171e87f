#pragma once

#include "app/gui/examine/state/casework.h"
#include "app/gui/examine/state/known_prints.h"
#include "app/gui/examine/state/mark_renderer.h"
#include "widgets/panes/linked_panes.h"

namespace whorl {

class PairEditor;

/// The mark in hand beside one known print, with the operator's pairs. It records each print that it shows.
class PairingPanes : public LinkedPanes {
    Q_OBJECT
public:
    PairingPanes(Casework& casework, MarkRenderer& renderer);

    PairEditor& editor() const { return *editor_; }
    /// Shows the first of `prints` as soon as it can, and gets the others ready. With none, shows `message`.
    void present(const std::vector<SampleId>& prints, const QString& message, bool withSteps);
    void forget();
    /// The print on show; 0 while there is none.
    SampleId shownPrint() const { return print_; }

    /// Adds those of the matcher's pairs that the examiner has not made. Returns how many.
    int suggestPairs();
    void setPairs(const std::vector<PointPair>& pairs);
    const UndoHistory<std::vector<PointPair>>& history() const { return history_; }
    void travel(Travel way);
    /// The operator's own; or, until there are any, those of the conclusion that they verify.
    const std::vector<PointPair>& pairs() const { return pairs_; }

signals:
    /// A print has been loaded: present() again.
    void outdated();

private:
    bool presentMark(bool withSteps);
    std::vector<PointPair> storedPairs() const;
    void fitToPairs(bool force);

    Casework& casework_;
    MarkRenderer& renderer_;
    MarkOnCanvas picture_;
    PairEditor* editor_;
    KnownPrints known_;
    /// What the known prints were fitted to.
    std::pair<std::shared_ptr<const MarkStudy>, Markup> fitted_;
    SampleId print_ = 0;
    std::vector<PointPair> pairs_;
    UndoHistory<std::vector<PointPair>> history_;
    Alignment fit_;
};

} // namespace whorl
