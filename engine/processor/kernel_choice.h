#pragma once

namespace whorl {

/// Call at start-up. If WHORL_BASELINE_KERNELS is set, our kernels and OpenCV's then use only the
/// instructions that every processor of this kind has.
void chooseKernels();

} // namespace whorl
