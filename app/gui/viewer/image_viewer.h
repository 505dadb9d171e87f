#pragma once

#include "app/gui/common/feature_export.h"
#include "app/gui/common/print_presenter.h"

#include <QMainWindow>

class QLabel;

namespace whorl {

/// A window of its own for any image or record, with its features if it is a print. It needs no case.
class ImageViewer : public QMainWindow {
    Q_OBJECT
public:
    ImageViewer(const QString& path, QWidget* parent);

private:
    void load();
    void describe(const LoadedPrint& loaded);

    PrintOrigin origin_;
    PrintCanvas* canvas_;
    PrintPresenter presenter_;
    QLabel* facts_;
    QAction* export_;
    FeatureExport exporting_;
};

} // namespace whorl
