#pragma once

#include "app/gui/common/task.h"

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace whorl {

/// A long task in the status bar: its name, progress and Cancel. Hidden while it is idle or only just begun.
class JobStrip : public QWidget {
    Q_OBJECT
public:
    JobStrip(Task& task, const QString& title);

private:
    void showProgress();

    Task& task_;
    QProgressBar* bar_;
    QTimer ticker_;
};

} // namespace whorl
