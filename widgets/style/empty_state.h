#pragma once

#include <QWidget>

class QLabel;

namespace whorl {

/// Fills an empty view: what it is for, and buttons for what to do first.
class EmptyState : public QWidget {
public:
    /// The first action is the primary one.
    EmptyState(const char* icon, const QString& title, const QString& advice, const QList<QAction*>& steps);

    void setAdvice(const QString& advice);

private:
    QLabel* advice_;
};

} // namespace whorl
