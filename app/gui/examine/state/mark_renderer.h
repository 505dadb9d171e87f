#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "engine/workflows/examination/mark_study.h"
#include "widgets/canvas/print_scene.h"

namespace whorl {

class PrintCanvas;

/// A mark, ready for a canvas.
struct MarkScene {
    /// 0 while there is none.
    SampleId mark = 0;
    MarkFrame frame;
    float radians = 0;
    /// With its steps, and as it is but for any mirroring. Neither has features.
    std::shared_ptr<const PrintScene> treated;
    std::shared_ptr<const PrintScene> untreated;
    /// Null until the extractor has run.
    std::shared_ptr<const MarkStudy> study;
    ImagePyramid recovered;
    /// Its darkest and lightest greys, with its steps.
    std::array<double, 2> levels{};

    /// One of the two with the ridge field and detail, and with these minutiae.
    std::shared_ptr<const PrintScene> scene(bool withSteps, std::vector<Minutia> minutiae) const;
};

/// Replays a mark's steps in the background, then finds its features. While a slider moves, it draws as many
/// of the states as it has time for.
class MarkRenderer : public QObject {
    Q_OBJECT
public:
    explicit MarkRenderer(Workbench& workbench);

    /// Does nothing unless that would look different.
    void want(const Sample& mark, const AnalysisContent& content);
    void forget();
    const MarkScene& current() const { return current_; }
    /// Whether current() is what was last asked for, with its study.
    bool settled() const { return !outdated_ && !rendering_.running() && !studying_.running(); }

signals:
    void changed();

private:
    struct Rendered;

    void render();
    void study(const std::shared_ptr<const MarkImage>& image);

    Workbench& workbench_;
    Sample mark_;
    AnalysisContent content_;
    bool outdated_ = false;
    std::shared_ptr<const Raster> photograph_;
    MarkScene current_;
    Task rendering_;
    Task studying_;
};

/// Keeps a canvas's view while only the picture changes, and fits it when the mark's outline does.
class MarkOnCanvas {
public:
    explicit MarkOnCanvas(PrintCanvas& canvas) : canvas_(canvas) {}

    void show(const MarkScene& mark, bool withSteps, std::vector<Minutia> minutiae);

private:
    PrintCanvas& canvas_;
    MarkScene shown_;
};

} // namespace whorl
