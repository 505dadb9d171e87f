#pragma once

#include "engine/storage/searches.h"

// A match's alignment and paired minutiae as one blob; docs/case-file.md has the layout.
namespace whorl {

Bytes encodePairs(const PrintMatch& match);
/// Throws Error if the blob is damaged.
void decodePairs(ByteView blob, PrintMatch& match);

} // namespace whorl
