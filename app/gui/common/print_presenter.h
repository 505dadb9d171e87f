#pragma once

#include "app/gui/common/print_loading.h"
#include "app/gui/common/task.h"

#include <QTimer>

namespace whorl {

class PrintCanvas;

/// Keeps a canvas supplied: loads a print in the background, then its ridge detail once the user lingers.
class PrintPresenter : public QObject {
public:
    using Display = std::function<void(const LoadedPrint&)>;

    explicit PrintPresenter(PrintCanvas& canvas);

    /// Shows the whole print, or why it cannot be shown; then calls `afterwards`.
    void show(const PrintOrigin& origin, const Display& afterwards = {});
    /// The same, but `display` puts the scene on the canvas.
    void load(const PrintOrigin& origin, const Display& display);
    void clear(const QString& message = {});

    /// Whether this print is on the canvas, and no other is on its way.
    bool shows(const PrintOrigin& origin) const { return shown_ == origin; }

private:
    void forget();
    void analyse();

    PrintCanvas& canvas_;
    std::optional<PrintOrigin> shown_;
    LoadedPrint loaded_;
    Task loading_;
    Task analysing_;
    QTimer lingering_;
};

} // namespace whorl
