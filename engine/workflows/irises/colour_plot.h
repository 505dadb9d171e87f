#pragma once

#include "engine/plots/plot.h"
#include "engine/storage/irises/irises.h"

namespace whorl {

/// A Cb–Cr scatter of a gallery, some queries (nothing for a grey one), and the `neighbours` nearest to each;
/// if that is 0, a few.
Plot colourPlot(const std::vector<IrisColour>& gallery, std::span<const std::optional<IrisColour>> queries,
                int neighbours);

} // namespace whorl
