#pragma once

#include "app/gui/cards/stacked_card.h"
#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "engine/workflows/cards/folder_watch.h"

#include <QAbstractListModel>
#include <QTimer>

#include <deque>

namespace whorl {

/// The case's queue of cards. It reads and checks them in the background, enrols them in turn, keeps every
/// change in the case, and takes in what appears in the watched folder.
class CardStack : public QAbstractListModel {
    Q_OBJECT
public:
    CardStack(Workbench& workbench, QObject* parent);

    const std::deque<StackedCard>& rows() const { return rows_; }
    /// -1 if it has left the queue.
    int rowOf(std::int64_t id) const;
    /// Forgets everything, and reads the queue of the case that is now open.
    void reopen();
    /// Saves what has changed, and takes in what others have.
    void synchronise();

    void add(std::vector<CardItem> items);
    void remove(const std::function<bool(int row)>& unwanted);
    void edit(int row, const std::function<void(CardItem&)>& change);
    void travel(int row, Travel way);
    /// Checks this one again, and then those after it. Nothing is read until this has been called.
    void attendTo(int row);
    /// After a new layout.
    void readAgain(const std::function<bool(const StackedCard&)>& wanted);
    void enrol(const std::vector<int>& rows, const FindingKinds& accepted);
    bool enrolling() const { return enrolling_.running(); }

    const QString& watchedFolder() const { return watched_; }
    /// Empty for none.
    void watch(const QString& folder);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void watchChanged();
    /// The first of the rows that the user has just added.
    void added(int row);

private:
    struct Checker {
        Task task;
        std::int64_t id = 0;
    };
    struct Enrolment {
        std::vector<std::int64_t> ids;
        FindingKinds accepted;
    };

    void takeQueue(const std::vector<QueuedCard>& queue);
    void noteChange(int row);
    void announce(int row);
    void erase(int row);
    void checkMore();
    void check(Checker& checker, const StackedCard& row);
    void takeOutcome(int row, const CardOutcome& outcome);
    void enrolNext();
    void enrolmentEnded();
    void addNext();
    void lookInFolder();

    Workbench& workbench_;
    std::deque<StackedCard> rows_;
    std::vector<QueuedCard> removed_;
    /// A reading of the queue that began before they went must not bring them back.
    std::set<std::int64_t> gone_;
    std::vector<CardItem> toAdd_;
    std::deque<Enrolment> toEnrol_;
    std::optional<std::int64_t> attended_;
    bool syncDue_ = false;
    bool announceAdded_ = false;
    int enrolled_ = 0;
    int held_ = 0;
    QString lastEnrolled_;
    QString watched_;
    std::shared_ptr<Searcher> searcher_;
    std::shared_ptr<FolderWatch> watch_;
    QTimer watchDue_;
    std::array<Checker, 2> checkers_;
    Task syncing_;
    Task adding_;
    Task enrolling_;
    Task watching_;
    Task choosingFolder_;
};

} // namespace whorl
