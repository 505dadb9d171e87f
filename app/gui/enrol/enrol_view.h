#pragma once

#include "app/gui/common/view.h"
#include "app/gui/enrol/enrol_queue.h"

#include <QTimer>

class QLabel;
class QStackedWidget;

namespace whorl {

class QueueEditor;
class QueueTable;

/// Files wait in a queue, where their problems show and can be put right, and are then enrolled together.
class EnrolView : public View {
    Q_OBJECT
public:
    explicit EnrolView(Workbench& workbench);

    void fillMenu(QMenu& menu) override;
    /// Prints, folders and manifests.
    bool takeFiles(const QStringList& paths) override;
    /// Adds to the queue, and selects what was added.
    void addItems(std::vector<EnrolItem> items);

    const QList<QAction*>& waysToAdd() const { return addActions_; }
    bool enrolling() const { return enrolling_.running(); }

protected:
    void reset() override;

private:
    void makeActions();
    void listPending();
    void selectionChanged();
    void moveToNextRow();
    void removeSelected();
    void selectUnresolved();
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
    QStringList pendingPaths_;
    std::int64_t added_ = 0;
    Task listing_;
    Task enrolling_;
};

} // namespace whorl
