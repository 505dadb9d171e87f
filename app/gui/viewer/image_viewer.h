#pragma once

#include "app/gui/common/feature_export.h"
#include "app/gui/common/print_presenter.h"
#include "app/gui/viewer/canvas_window.h"

namespace whorl {

/// A window of its own for any image or record, with its features if it is a print. It needs no case.
class ImageViewer : public CanvasWindow {
    Q_OBJECT
public:
    ImageViewer(const QString& path, QWidget* parent);

private:
    void load();
    void describe(const LoadedPrint& loaded);

    PrintOrigin origin_;
    PrintPresenter presenter_;
    QAction* export_;
    FeatureExport exporting_;
};

} // namespace whorl
