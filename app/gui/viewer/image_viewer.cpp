#include "app/gui/viewer/image_viewer.h"

#include "app/gui/common/source_dialog.h"
#include "engine/workflows/wording.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/style/actions.h"
#include "widgets/style/labels.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace whorl {

ImageViewer::ImageViewer(const QString& path, QWidget* parent)
    : QMainWindow(parent),
      canvas_(new PrintCanvas),
      presenter_(*canvas_),
      facts_(new ElidedLabel),
      export_(makeAction(this, tr("&Export features…"))) {
    origin_.file.path = path;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(QFileInfo(path).fileName());
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(canvas_);
    resize(1000, 680);
    auto* controls = new CanvasControls(this);
    controls->attach(*canvas_);
    QToolBar* bar = controls->makeBar();
    bar->setMovable(false);
    addToolBar(Qt::BottomToolBarArea, bar);
    statusBar()->addWidget(facts_, 1);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Resolution, page or raw size…"), this, [this] {
        SourceDialog::ask(this, origin_.file, {}, [this](const PrintSource& source) {
            origin_.file = source;
            load();
        });
    });
    file->addAction(tr("Treat as a &mark"), this,
                    [this](bool mark) {
                        origin_.mark = mark;
                        load();
                    })
        ->setCheckable(true);
    file->addAction(export_);
    file->addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    controls->addViewActions(*menuBar()->addMenu(tr("&View")));
    controls->addOverlayActions(*menuBar()->addMenu(tr("&Overlays")));

    connect(export_, &QAction::triggered, this, [this] { exporting_.ask(this, origin_, origin_.file.path); });
    connect(&exporting_, &FeatureExport::written, facts_, &QLabel::setText);
    connect(&exporting_, &Task::failed, facts_, &QLabel::setText);
    load();
}

void ImageViewer::load() {
    export_->setEnabled(false);
    presenter_.clear(tr("Opening…"));
    presenter_.show(origin_, [this](const LoadedPrint& loaded) { describe(loaded); });
}

void ImageViewer::describe(const LoadedPrint& loaded) {
    export_->setEnabled(loaded.print != nullptr);
    if (!loaded.print)
        return facts_->setText(loaded.scene ? tr("No features: %1").arg(loaded.problem) : QString());
    const PrintFeatures& features = loaded.print->features;
    facts_->setText(tr("%L1 ppi · Quality %2 · Minutiae: %3 · %4")
                        .arg(loaded.print->ppi)
                        .arg(features.quality)
                        .arg(features.minutiae.size())
                        .arg(patternName(features.pattern)));
}

} // namespace whorl
