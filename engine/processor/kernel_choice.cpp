#include "engine/processor/kernel_choice.h"

#include <hwy/targets.h>
#include <opencv2/core/utility.hpp>

#include <cstdlib>

namespace whorl {

void chooseKernels() {
    if (!std::getenv("WHORL_BASELINE_KERNELS"))
        return;
    // Not DisableTargets(), which any later SupportedTargets() undoes in Highway 1.0.3.
    hwy::SetSupportedTargetsForTest(HWY_STATIC_TARGET);
    cv::setUseOptimized(false);
}

} // namespace whorl
