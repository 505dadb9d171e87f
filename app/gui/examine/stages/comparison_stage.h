#pragma once

#include "app/gui/common/task.h"
#include "app/gui/examine/stages/stage.h"
#include "engine/workflows/search.h"

namespace whorl {

class LineupPanel;
class MarkRenderer;
class PairingPanes;

/// The mark beside one known print after another, and the decisions on them.
class ComparisonStage : public Stage {
    Q_OBJECT
public:
    ComparisonStage(Casework& casework, MarkRenderer& renderer);

    void present() override;
    QString nextStep() const override;
    void takeNextStep() override;
    bool canTravel(Travel way) const override;
    void travel(Travel way) override;

    /// Lists this person's impressions, from `print` if that is given.
    void comparePerson(SubjectId person, SampleId print = 0);
    /// Whose print is on show; 0 for nobody's.
    SubjectId currentPerson() const;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void makeLineupKeys();
    void makePaneKeys();
    void makeDecisionKeys();
    void layOut();
    void presentCaptions();
    void presentActions();
    bool searchIsNext() const;
    void passOver();
    void decide(Decision decision);
    void search(const StoredQuery& query, const SearchOptions& options);

    LineupPanel* lineup_;
    PairingPanes* panes_;
    QLabel* hint_;
    QAction* name_ = nullptr;
    QAction* search_ = nullptr;
    QAction* wholePerson_ = nullptr;
    QAction* passOver_ = nullptr;
    QAction* original_ = nullptr;
    QList<QAction*> paneKeys_;
    /// By Decision.
    QList<QAction*> decisions_;
    QList<QWidget*> decisionButtons_;
    /// The search through which each person was reached, for the mark in hand.
    std::map<std::pair<SampleId, SubjectId>, SearchId> listedBy_;
    bool presenting_ = false;
    bool presentAgain_ = false;
    /// Holds the gallery in memory, so it goes when the page does.
    std::shared_ptr<Searcher> searcher_;
    Task searching_;
};

} // namespace whorl
