#pragma once

#include "app/gui/common/task.h"

#include <QApplication>
#include <QTemporaryDir>

namespace whorl::bench {

/// What main() holds while there are windows. They are drawn off screen unless QT_QPA_PLATFORM says
/// otherwise, and the user's own preferences stay out of it.
class WindowProgram {
public:
    WindowProgram();

private:
    QTemporaryDir home_;
    std::optional<QApplication> application_;
    TaskThreads threads_;
};

} // namespace whorl::bench
