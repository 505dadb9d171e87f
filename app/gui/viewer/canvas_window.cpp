#include "app/gui/viewer/canvas_window.h"

#include "widgets/canvas/canvas_controls.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/style/labels.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace whorl {

CanvasWindow::CanvasWindow(const QString& path, QWidget* parent)
    : QMainWindow(parent), canvas_(new PrintCanvas), status_(new ElidedLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(QFileInfo(path).fileName());
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->addWidget(status_, 1);
}

void CanvasWindow::addMenus(const QList<QAction*>& fileActions) {
    auto* controls = new CanvasControls(this);
    controls->attach(*canvas_);
    QToolBar* bar = controls->makeBar();
    bar->setMovable(false);
    addToolBar(Qt::BottomToolBarArea, bar);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions(fileActions);
    file->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    controls->addViewActions(*menuBar()->addMenu(tr("&View")));
    controls->addOverlayActions(*menuBar()->addMenu(tr("&Overlays")));
}

} // namespace whorl
