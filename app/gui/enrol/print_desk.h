#pragma once

#include "app/gui/common/view.h"
#include "app/gui/enrol/enrol_queue.h"

#include <QTimer>

class QLabel;
class QStackedWidget;

namespace whorl {

class QueueEditor;
class QueueTable;

/// The Enrol view's page for single prints. Files wait in a queue, where their problems show and can be put
/// right, and are then enrolled together.
class PrintDesk : public View {
    Q_OBJECT
public:
    explicit PrintDesk(Workbench& workbench);

    void fillMenu(QMenu& menu) override;
    /// Adds to the queue, and selects what was added.
    void addItems(std::vector<EnrolItem> items);

    const QList<QAction*>& waysToAdd() const { return addActions_; }
    bool enrolling() const { return enrolling_.running(); }
    bool empty() const { return queue_->rows().empty(); }
    EnrolOptions standing() const;

signals:
    /// Files, folders or manifests, which may hold cards too.
    void filesChosen(const QStringList& paths);

protected:
    void reset() override;

private:
    void makeActions();
    void selectionChanged();
    void moveToNextRow();
    void removeSelected();
    void selectUnresolved();
    void releaseHeld();
    void enrolReady();
    void enrolmentEnded();
    void showTotals();

    EnrolQueue* queue_;
    QueueTable* table_;
    QueueEditor* editor_;
    QStackedWidget* pages_;
    QLabel* totals_;
    QTimer totalsDue_;
    QList<QAction*> addActions_;
    QList<QAction*> selectionActions_;
    QAction* remove_ = nullptr;
    QAction* resolve_ = nullptr;
    QAction* clearEnrolled_ = nullptr;
    QAction* elimination_ = nullptr;
    QAction* enrol_ = nullptr;
    QAction* release_ = nullptr;
    std::int64_t added_ = 0;
    Task enrolling_;
};

} // namespace whorl
