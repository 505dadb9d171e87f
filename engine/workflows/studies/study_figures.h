#pragma once

#include "engine/plots/figures.h"
#include "engine/workflows/studies/study.h"

namespace whorl {

/// Means and curves by ratio, and every image's own figures. Sources that were already lossy are in no mean.
Figures studyFigures(const Study& study);

/// The image and the result that the tag of one of those rows stands for.
std::pair<const StudiedImage&, const CodecFigures&> taggedResult(const Study& study, std::int64_t tag);

} // namespace whorl
