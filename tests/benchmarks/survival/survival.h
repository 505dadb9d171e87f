#pragma once

#include "engine/workflows/print.h"

#include <span>

namespace whorl::bench {

/// Prints the minutiae that each codec keeps, by Whorl's extractor and by mindtct if that is on PATH, and the
/// bytes that sparse needs for WSQ's PSNR. Returns whether sparse keeps the most at 40:1.
bool benchmarkSurvival(std::span<const PrintSource> prints);

} // namespace whorl::bench
