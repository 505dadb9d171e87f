#pragma once

#include "app/gui/common/workbench.h"
#include "app/gui/examine/state/undo_history.h"
#include "engine/workflows/examination/examination_wording.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace whorl {

/// The open investigation as the operator may see it, and the mark in hand. An edit shows at once, and is
/// written in the background, in order; none is dropped, not even when the window closes.
class Casework : public QObject {
    Q_OBJECT
public:
    using Step = std::function<void()>;

    explicit Casework(Workbench& workbench);
    ~Casework() override;

    Workbench& workbench() const { return workbench_; }
    bool loaded() const { return loaded_; }
    const InvestigationFile& file() const { return state_.file; }
    const std::vector<Investigation>& investigations() const { return state_.investigations; }
    const LabPractice& practice() const { return state_.practice; }

    /// Null if none is in hand.
    const Mark* mark() const;
    /// Of the mark in hand, which there must be.
    const Analysis& analysis() const;
    const AnalysisContent& content() const { return analysis().content; }
    bool frozen() const { return !analysis().frozen.isNull(); }

    void choose(SampleId mark);
    /// Reads the case again, once all that is waiting has been written; then runs `afterwards`.
    void reload(Step afterwards = {});
    /// Drops all that was read: another case, investigation or operator.
    void forget();

    /// Changes a copy of content(), and stores it if that differs.
    void edit(const std::function<void(AnalysisContent&)>& change);
    const UndoHistory<AnalysisContent>& history() const { return history_; }
    void travel(Travel way);
    /// Records that the operator has had this print beside the mark in hand.
    void noteComparison(SampleId print, const std::vector<PointPair>& pairs, bool passedOver);
    /// Any other change. `work` runs on another thread; `afterwards` once it has succeeded and shows.
    void change(std::function<void(Case&)> work, Step afterwards = {});

signals:
    void changed();
    /// Whatever has been typed but not stored yet should be, now.
    void settling();
    /// Nothing that was shown may stay.
    void forgotten();

private:
    struct State {
        InvestigationFile file;
        std::vector<Investigation> investigations;
        LabPractice practice;
    };

    void store(const AnalysisContent& content);
    void write(std::function<void(Case&)> work, Step succeeded = {});
    /// Runs `work` in its turn, and then what it returns on the interface thread.
    void enqueue(std::function<Step(Case&)> work, Step failed = {});
    void take(State state);

    Workbench& workbench_;
    /// Of the case that `state_` is of.
    QString path_;
    State state_;
    bool loaded_ = false;
    SampleId mark_ = 0;
    UndoHistory<AnalysisContent> history_;
    std::vector<Step> afterLoading_;
    /// Rises with every read and write, so that a read that has been overtaken is dropped.
    std::atomic<int> serial_ = 0;
    int era_ = 0;
    QTimer resting_;
    QThreadPool queue_;
};

} // namespace whorl
