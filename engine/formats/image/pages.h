#pragma once

#include "engine/core/bytes.h"

// Files of many pages: TIFF and PDF.
namespace whorl {

/// 1 for any other image.
int countImagePages(ByteView file);

/// One page of a TIFF or PDF as a file of that kind, with its coded pixels as they were and nothing of any
/// other page. The same file and page always give the same bytes.
Bytes copyImagePage(ByteView file, int page);

} // namespace whorl
