#pragma once

namespace whorl::bench {

/// Times WSQ beside NBIS's cwsq and dwsq if they are on PATH, and measures the memory that a 1000 ppi colour
/// Letter page takes to open, all on generated prints. False if a target was missed.
bool benchmarkImages(int rounds);

} // namespace whorl::bench
