#include "widgets/canvas/canvas_editor.h"

#include "widgets/canvas/print_canvas.h"

namespace whorl {

CanvasEditor::CanvasEditor(PrintCanvas& canvas) : canvas_(canvas) {
    canvas.setEditor(this);
}

float CanvasEditor::reach() const {
    constexpr double screenPixels = 9;
    return static_cast<float>(screenPixels / canvas_.viewpoint().zoom);
}

} // namespace whorl
