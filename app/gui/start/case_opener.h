#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"

class QAction;
class QWidget;

namespace whorl {

/// Makes, opens and closes cases, and remembers the recent ones.
class CaseOpener : public QObject {
    Q_OBJECT
public:
    /// `mayLeave` is asked before the open case is given up.
    CaseOpener(Workbench& workbench, QWidget* window, std::function<bool()> mayLeave);

    void open(const QString& path);
    void create(const QString& path);
    /// Makes the demo case unless the file exists, opens it and runs a search. An empty path means the
    /// user's own copy.
    void openDemo(const QString& path = {});

    static QStringList recentCases();
    void forgetRecentCases();

    QAction* newAction() const { return new_; }
    QAction* openAction() const { return open_; }
    QAction* demoAction() const { return demo_; }
    QAction* closeAction() const { return close_; }

signals:
    void opened(bool empty);
    void recentCasesChanged();

private:
    enum class Intent { Open, Create, Demo };
    struct Findings;

    static Findings examine(const QString& path, Intent intent, const Job& job);
    void begin(const QString& path, Intent intent);
    void adopt(const QString& path, const Findings& findings);
    void updateOldTemplates();

    Workbench& workbench_;
    std::function<bool()> mayLeave_;
    QAction* new_;
    QAction* open_;
    QAction* demo_;
    QAction* close_;
    Task opening_;
    Task updating_;
};

} // namespace whorl
