#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/view.h"

class QTabWidget;

namespace whorl {

class CardDesk;
class PrintDesk;

/// A page for single prints and one for cards. It sends each file to the right one.
class EnrolView : public View {
    Q_OBJECT
public:
    explicit EnrolView(Workbench& workbench);

    void fillMenu(QMenu& menu) override;
    /// Prints, cards, folders and manifests.
    bool takeFiles(const QStringList& paths) override;
    const QList<QAction*>& waysToAdd() const;
    bool enrolling() const;

protected:
    void reset() override;

private:
    void countCards();
    void sortPending();

    PrintDesk* prints_;
    CardDesk* cards_;
    QTabWidget* tabs_;
    QAction* switchPage_;
    QStringList pendingPaths_;
    /// Those that the user chose as cards, whatever they look like.
    QStringList pendingScans_;
    Task sorting_;
};

} // namespace whorl
