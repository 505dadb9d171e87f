#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "engine/formats/io/file.h"

#include <QAction>

namespace whorl {

/// Backs the open case up: beside itself in one step, or to a place that the user picks.
class BackupActions : public QObject {
    Q_OBJECT
public:
    BackupActions(Workbench& workbench, QWidget* window);

    const QList<QAction*>& actions() const { return actions_; }

private:
    void backUp(const QString& copy, Overwrite overwrite);
    void enableActions();

    Workbench& workbench_;
    QList<QAction*> actions_;
    Task copying_;
};

} // namespace whorl
