#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "engine/workflows/inbox/inbox.h"
#include "engine/workflows/inbox/unsolved_marks.h"

#include <QTimer>

class QAction;

namespace whorl {

/// Searches the unsolved marks in the background whenever the case has changed, whichever view enrolled the
/// prints, and keeps the inbox's action showing how many hits wait.
class InboxWatcher : public QObject {
    Q_OBJECT
public:
    InboxWatcher(Workbench& workbench, QWidget* view);

    /// Opens the inbox.
    QAction* action() const { return action_; }
    Workbench& workbench() const { return workbench_; }
    /// In any state.
    const std::vector<InboxEntry>& entries() const { return entries_; }
    bool searching() const { return searching_.running(); }

    /// Lists the hits again, and makes any search that is owed.
    void update(UnsolvedScope scope);
    /// The same for new prints, once the case has been at rest for a moment.
    void updateSoon() { resting_.start(); }

signals:
    void changed();

private:
    void list();
    void search();
    void take(std::vector<InboxEntry> entries);

    Workbench& workbench_;
    QAction* action_;
    std::vector<InboxEntry> entries_;
    std::optional<UnsolvedScope> owed_;
    /// Each is told once for a case, not after every change.
    QStringList toldWarnings_;
    QTimer resting_;
    Task listing_;
    Task searching_;
};

} // namespace whorl
