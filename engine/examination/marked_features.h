#pragma once

#include "engine/core/features.h"
#include "engine/core/markup.h"

// From an examiner's markup to what the matcher takes. `automatic` is what the extractor found in the frame.
namespace whorl {

/// The automatic minutiae within the region that the examiner has neither dismissed nor marked.
std::vector<Minutia> remainingAutomatic(const PrintFeatures& automatic, const Markup& markup,
                                        const MarkFrame& frame);

/// The examiner's minutiae within the frame's pixels at 500 ppi, their confidence as their quality.
std::vector<Minutia> markedMinutiae(const Markup& markup, const MarkFrame& frame);

/// The automatic features within the region, without the dismissed minutiae.
PrintFeatures automaticFeatures(const PrintFeatures& automatic, const Markup& markup, const MarkFrame& frame);

/// The examiner's minutiae, cores and deltas alone: no ridge field, and nothing automatic.
PrintFeatures bareFeatures(const PrintFeatures& automatic, const Markup& markup, const MarkFrame& frame);

/// The same with the image's ridge field, and the remaining automatic minutiae if asked for. But where the
/// field runs across the examiner's minutiae, the extractor has followed something else, and they stay bare.
PrintFeatures markedFeatures(const PrintFeatures& automatic, const Markup& markup, const MarkFrame& frame,
                             bool withAutomatic);

/// The turn and shift that best take the first points onto the second. Needs two pairs.
Alignment fitPairs(std::span<const Point> from, std::span<const Point> to);

} // namespace whorl
