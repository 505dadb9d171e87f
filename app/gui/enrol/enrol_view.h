#pragma once

#include "app/gui/common/view.h"
#include "app/gui/enrol/enrol_queue.h"

#include <QTimer>

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace whorl {

class CardDesk;
class QueueEditor;
class QueueTable;

/// Files wait in a queue, where their problems show and can be put right, and are then enrolled together.
class EnrolView : public View {
    Q_OBJECT
public:
    explicit EnrolView(Workbench& workbench);

    void fillMenu(QMenu& menu) override;
    /// Prints, cards, folders and manifests. A scan of a card goes to the page for cards.
    bool takeFiles(const QStringList& paths) override;
    /// Adds to the queue, and selects what was added.
    void addItems(std::vector<EnrolItem> items);

    const QList<QAction*>& waysToAdd() const { return addActions_; }
    bool enrolling() const;

protected:
    void reset() override;

private:
    void makeActions();
    void addCardsPage(QWidget* prints);
    void listPending();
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
    QTabWidget* tabs_;
    CardDesk* cards_;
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
    QStringList pendingPaths_;
    /// Those that the user chose as cards, whatever they look like.
    QStringList pendingScans_;
    std::int64_t added_ = 0;
    Task listing_;
    Task enrolling_;
};

} // namespace whorl
