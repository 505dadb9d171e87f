#include "app/gui/viewer/image_viewer.h"

#include "app/gui/common/source_dialog.h"
#include "engine/workflows/wording.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/style/actions.h"

#include <QLabel>

namespace whorl {

ImageViewer::ImageViewer(const QString& path, QWidget* parent)
    : CanvasWindow(path, parent), presenter_(*canvas_), export_(makeAction(this, tr("&Export features…"))) {
    origin_.file.path = path;
    setCentralWidget(canvas_);
    resize(1000, 680);
    QAction* howToRead = makeAction(this, tr("&Resolution, page or raw size…"));
    QAction* asMark = makeAction(this, tr("Treat as a &mark"));
    asMark->setCheckable(true);
    addMenus({howToRead, asMark, export_});

    connect(howToRead, &QAction::triggered, this, [this] {
        SourceDialog::ask(this, origin_.file, {}, [this](const PrintSource& source) {
            origin_.file = source;
            load();
        });
    });
    connect(asMark, &QAction::toggled, this, [this](bool mark) {
        origin_.mark = mark;
        load();
    });
    connect(export_, &QAction::triggered, this, [this] { exporting_.ask(this, origin_, origin_.file.path); });
    connect(&exporting_, &FeatureExport::written, status_, &QLabel::setText);
    connect(&exporting_, &Task::failed, status_, &QLabel::setText);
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
        return status_->setText(loaded.scene ? tr("No features: %1").arg(loaded.problem) : QString());
    const PrintFeatures& features = loaded.print->features;
    status_->setText(tr("%L1 ppi · Quality %2 · Minutiae: %3 · %4")
                         .arg(loaded.print->ppi)
                         .arg(features.quality)
                         .arg(features.minutiae.size())
                         .arg(patternName(features.pattern)));
}

} // namespace whorl
