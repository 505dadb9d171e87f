#pragma once

#include "engine/storage/irises/irises.h"
#include "engine/workflows/internal/print_file.h"
#include "engine/workflows/irises/eye.h"

// The one place where what is no iris is refused.
namespace whorl {

EyeImage eyeImageOf(Raster raster);
std::shared_ptr<const Eye> makeEye(EyeImage image, const std::optional<GivenOutline>& given);

/// Throws Error with the cause alone.
void checkEye(const Eye& eye);
QString noImageOfEye();
/// What to warn of, if anything.
QString weaknessOf(const Eye& eye);

/// Throws Error if an image that was given as a print is of an eye.
void refuseEyeAsPrint(const GreyImage& image, bool mark);

std::shared_ptr<const IrisRecord> recordOf(const Eye& eye);

/// Reading it needs the case; the slow part, eyeOfStored(), does not.
struct StoredEye {
    Bytes original;
    PrintSource source;
};

StoredEye readStoredEye(const Case& source, const Sample& sample);
std::shared_ptr<const Eye> eyeOfStored(const StoredEye& stored);

} // namespace whorl
