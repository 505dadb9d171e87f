#pragma once

// On generated prints. Each is false if a target was missed.
namespace whorl::bench {

/// Beside NBIS's cwsq and dwsq, if they are on PATH.
bool benchmarkWsq(int rounds);

/// The time and memory that a 1000 ppi colour Letter page takes to open, in each format.
bool benchmarkScans();

} // namespace whorl::bench
