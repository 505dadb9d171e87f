#pragma once

#include "app/gui/common/print_loading.h"
#include "engine/workflows/irises/eye.h"

// As print_loading.h, all of it is for a task's thread.
namespace whorl {

/// Without an iris if none was found.
std::shared_ptr<PrintScene> sceneOfEye(const Eye& eye);

/// Even if its segmentation fails. Throws Error if the image cannot be read.
std::shared_ptr<const Eye> eyeAt(const PrintOrigin& origin);

} // namespace whorl
