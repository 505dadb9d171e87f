#pragma once

#include "engine/formats/image/pixel_sink.h"

#define POINTERHOLDER_TRANSITION 4
#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

// Private to this folder, as it needs qpdf.
namespace whorl {

struct PlacedPdfImage {
    QPDFObjectHandle stream;
    /// From the unit square to the page as it is shown, in inches, with y down.
    QPDFMatrix placement;
};

/// Every image that the page draws.
std::vector<PlacedPdfImage> imagesOnPdfPage(QPDFPageObjectHelper& page);

/// Gives the image's rows to `sink`, as they are stored.
void readPdfImage(QPDFObjectHandle stream, PixelSink& sink);

} // namespace whorl
