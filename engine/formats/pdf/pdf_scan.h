#pragma once

#include "engine/formats/image/pixel_sink.h"

// A scanner's PDF: each page is one image, taken as it is stored. Use these through image_file.h and pages.h.
namespace whorl {

void readPdf(ByteView file, int page, PixelSink& sink);
int countPdfPages(ByteView file);
/// A PDF of this page alone.
Bytes copyPdfPage(ByteView file, int page);

} // namespace whorl
