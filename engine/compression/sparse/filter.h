#pragma once

#include "engine/compression/sparse/canvas.h"
#include "engine/core/job.h"

// The filter that follows decoding.
namespace whorl::sparse {

/// How far the network looks beyond a cell, in cells.
constexpr int filterReach = 3;
/// A file says how much of the correction to apply; this is all of it.
constexpr int fullStrength = 64;

/// The first layer's inputs for `count` windows of 2 × 2 cells, from the one whose top left cell is (x, y).
/// Past its edges, the image repeats its last pixels.
void describeWindows(const Canvas& canvas, int x, int y, int count, std::int16_t* inputs);

/// The strength that brings the canvas nearest to its source, judged by a few strips of it.
std::uint8_t bestStrength(const FilterNetwork& network, const Canvas& canvas, const GreyImage& source,
                          const Job& job);

GreyImage filtered(const FilterNetwork& network, const Canvas& canvas, int strength, int width, int height);

} // namespace whorl::sparse
