#pragma once

#include "engine/formats/image/raster.h"
#include "engine/storage/ids.h"
#include "engine/workflows/print.h"
#include "widgets/canvas/print_scene.h"

#include <memory>

// From a print in the case or in a file to a scene for the canvas. All of it is for a task's thread.
namespace whorl {

struct PrintOrigin {
    /// A sample of this case; or, with sample 0, `file`.
    QString casePath = {};
    SampleId sample = 0;
    PrintSource file = {};
    bool mark = false;
    bool mirrored = false;
    /// A stored mark is shown as this search saw it.
    SearchId search = 0;

    bool operator==(const PrintOrigin&) const = default;
};

struct LoadedPrint {
    /// Null for an image that cannot be used as a print, but can be looked at.
    std::shared_ptr<const Print> print;
    /// Null if there is nothing to show.
    std::shared_ptr<const PrintScene> scene;
    /// Why either is null.
    QString problem;
};

/// At 8 bits, for the screen.
QImage imageOfRaster(Raster raster);

Print printAt(const PrintOrigin& origin);
LoadedPrint loadForCanvas(const PrintOrigin& origin);

/// The scene with its enhanced ridges and ridge detail added.
std::shared_ptr<const PrintScene> analysedScene(const LoadedPrint& loaded);

} // namespace whorl
