#pragma once

#include "engine/workflows/cards/card_view.h"
#include "widgets/canvas/print_scene.h"

#include <memory>
#include <utility>

namespace whorl {

/// Moves the view's image into a scene, whose pixels are then the view's. For a task's thread.
inline std::shared_ptr<const PrintScene> takeScene(CardView& view) {
    auto scene = std::make_shared<PrintScene>();
    scene->image = ImagePyramid(toQImage(std::exchange(view.image, {})));
    scene->ppi = workingPpi;
    return scene;
}

} // namespace whorl
