#pragma once

// Each prints its figures, and returns whether it met its targets.
namespace whorl::bench {

/// Of the generated marks that automatic search misses, how many their true minutiae bring to rank 1.
bool measureMarkup(int fingers, int marks);

/// Dragging a point and stepping through candidates, on generated 1000 ppi images.
bool measureFrames();

} // namespace whorl::bench
