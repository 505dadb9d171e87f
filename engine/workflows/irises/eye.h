#pragma once

#include "engine/iris/iris.h"
#include "engine/storage/samples.h"
#include "engine/workflows/print.h"

namespace whorl {

/// An image and the iris in it. Print::eye holds one.
struct Eye {
    EyeImage image;
    Iris iris;
    /// Set if a user placed the outline.
    std::optional<GivenOutline> given;
};

/// Opens a file's eye to be looked at or corrected, so a failed segmentation is no Error.
std::shared_ptr<const Eye> openEye(const PrintSource& source);
std::shared_ptr<const Eye> loadEye(const Case& source, const Sample& sample);

/// The same image with another outline; with none, the one that Whorl finds.
std::shared_ptr<const Eye> withOutline(const Eye& eye, const std::optional<GivenOutline>& given);

/// Why the iris cannot be searched; empty if it can.
QString faultOf(const Eye& eye);

struct FileGlimpse {
    GreyImage thumbnail;
    /// It does not say what it shows, and is a picture of an eye.
    bool showsEye = false;
};

/// A first look at a file; empty if it cannot be read. A `thumbnailSide` of 0 makes none.
FileGlimpse glimpseFile(const PrintSource& source, int thumbnailSide = 0);

/// Places a stored iris's outline, or with none goes back to the one that Whorl finds, and encodes it again.
/// Throws Error, and changes nothing, if that leaves no iris to search. Saved searches stay as they were.
std::shared_ptr<const Eye> correctIris(Case& target, SampleId sample,
                                       const std::optional<GivenOutline>& given);

} // namespace whorl
