#pragma once

#include "engine/formats/io/file.h"
#include "engine/storage/samples.h"

namespace whorl {

/// Writes the mark as its working analysis shows it (cropped, enhanced and turned) at its own resolution, in
/// the lossless format that the path's ending names. A writable case audits it.
void writeEnhancedMark(Case& source, SampleId mark, const QString& path, Overwrite overwrite);

} // namespace whorl
