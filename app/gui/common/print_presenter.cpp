#include "app/gui/common/print_presenter.h"

#include "widgets/canvas/print_canvas.h"

namespace whorl {

PrintPresenter::PrintPresenter(PrintCanvas& canvas) : canvas_(canvas) {
    lingering_.setSingleShot(true);
    lingering_.setInterval(150);
    connect(&lingering_, &QTimer::timeout, this, &PrintPresenter::analyse);
    connect(&loading_, &Task::failed, this, &PrintPresenter::clear);
}

void PrintPresenter::show(const PrintOrigin& origin, const Display& afterwards) {
    load(origin, [this, afterwards](const LoadedPrint& loaded) {
        if (loaded.scene)
            canvas_.setScene(loaded.scene);
        else
            canvas_.clear(loaded.problem);
        if (afterwards)
            afterwards(loaded);
    });
}

void PrintPresenter::load(const PrintOrigin& origin, const Display& display) {
    forget();
    loading_.start([origin](const Job&) { return loadForCanvas(origin); },
                   [this, origin, display](LoadedPrint loaded) {
                       shown_ = origin;
                       loaded_ = std::move(loaded);
                       if (loaded_.print && !loaded_.print->image.empty() &&
                           !loaded_.print->features.field.empty())
                           lingering_.start();
                       display(loaded_);
                   });
}

void PrintPresenter::clear(const QString& message) {
    forget();
    canvas_.clear(message);
}

void PrintPresenter::forget() {
    loading_.abandon();
    analysing_.abandon();
    lingering_.stop();
    shown_.reset();
    loaded_ = {};
}

void PrintPresenter::analyse() {
    analysing_.start(
        [loaded = loaded_](const Job&) { return analysedScene(loaded); },
        [this](std::shared_ptr<const PrintScene> scene) { canvas_.refineScene(std::move(scene)); });
}

} // namespace whorl
