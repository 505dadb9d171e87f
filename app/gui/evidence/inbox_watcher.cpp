#include "app/gui/evidence/inbox_watcher.h"

#include "app/gui/evidence/inbox_panel.h"
#include "widgets/style/actions.h"

namespace whorl {

InboxWatcher::InboxWatcher(Workbench& workbench, QWidget* view)
    : QObject(view),
      workbench_(workbench),
      action_(makeAction(this, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_I, "inbox")) {
    workbench.watch(listing_);
    workbench.watch(searching_);
    // A batch changes the case many times a second.
    resting_.setSingleShot(true);
    resting_.setInterval(300);
    connect(&resting_, &QTimer::timeout, this, [this] { update(UnsolvedScope::NewPrints); });
    connect(&workbench, &Workbench::caseChanged, this, &InboxWatcher::updateSoon);
    for (const auto signal : {&Workbench::operatorChanged, &Workbench::printsRemoved})
        connect(&workbench, signal, this, [this] {
            take({});
            list();
        });
    connect(&workbench, &Workbench::caseSwitched, this, [this] {
        listing_.abandon();
        owed_.reset();
        searching_.abandon();
        toldWarnings_.clear();
        take({});
        update(UnsolvedScope::AlsoMarks);
    });
    connect(&searching_, &Task::finished, this, [this] {
        search();
        emit changed();
    });
    connect(action_, &QAction::triggered, this, [this, view] {
        update(UnsolvedScope::AlsoMarks);
        auto* panel = view->findChild<InboxPanel*>();
        panel = panel ? panel : new InboxPanel(*this, view);
        panel->show();
        panel->activateWindow();
    });
    take({});
}

void InboxWatcher::update(UnsolvedScope scope) {
    list();
    owed_ = std::max(owed_.value_or(scope), scope);
    search();
}

void InboxWatcher::list() {
    if (workbench_.hasCase())
        listing_.start([path = workbench_.casePath()](const Job&) { return openInbox(Case(path), true); },
                       [this](std::vector<InboxEntry> entries) { take(std::move(entries)); });
}

void InboxWatcher::search() {
    if (!owed_ || searching_.running() || !workbench_.canWrite())
        return;
    searching_.start(
        [path = workbench_.casePath(), scope = *std::exchange(owed_, {})](const Job& job) {
            Case target(path);
            return searchUnsolvedMarks(target, scope, job);
        },
        [this](UnsolvedPass pass) {
            pass.warnings.removeIf(
                [this](const QString& warning) { return toldWarnings_.contains(warning); });
            toldWarnings_ << pass.warnings;
            workbench_.reportProblems(pass.warnings);
            if (pass.hits == 0)
                return;
            emit workbench_.news(
                tr("Likely hits of unsolved marks: %1. See the inbox, in Examine.").arg(pass.hits));
            emit workbench_.caseChanged();
        });
}

void InboxWatcher::take(std::vector<InboxEntry> entries) {
    entries_ = std::move(entries);
    const auto waiting = std::ranges::count(entries_, HitState::Waiting, &InboxEntry::state);
    action_->setText(waiting > 0 ? tr("In&box (%1)").arg(waiting) : tr("In&box"));
    action_->setEnabled(workbench_.hasCase());
    emit changed();
}

} // namespace whorl
