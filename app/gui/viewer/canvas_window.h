#pragma once

#include <QMainWindow>

class QLabel;

namespace whorl {

class PrintCanvas;

/// A window of its own for one file, with a canvas, its controls and a status line. It deletes itself.
class CanvasWindow : public QMainWindow {
    Q_OBJECT
protected:
    CanvasWindow(const QString& path, QWidget* parent);

    /// `fileActions` head the File menu.
    void addMenus(const QList<QAction*>& fileActions);

    /// For the subclass to place.
    PrintCanvas* const canvas_;
    QLabel* const status_;
};

} // namespace whorl
