#pragma once

#include "app/gui/common/task.h"
#include "engine/plots/figures.h"

class QWidget;

namespace whorl {

class Workbench;

/// Asks where to, then writes figures in the background.
class FigureSaver : public Task {
    Q_OBJECT
public:
    FigureSaver(Workbench& workbench, QWidget& view);

    /// The plot or table with this key as CSV or SVG, or all of them as PDF.
    void askForOne(const std::shared_ptr<const Figures>& figures, const QString& key);
    void askForAll(const std::shared_ptr<const Figures>& figures);

private:
    Workbench& workbench_;
    QWidget& view_;
};

} // namespace whorl
