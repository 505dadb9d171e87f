#pragma once

#include "engine/iris/iris.h"

// The one place where an eye is told from a print. The outline of a fingertip, or a letter on a card, can
// pass for a pupil within an iris, so ridges have the last word.
namespace whorl {

/// Whether an image that was given as an eye, and in which `iris` was found, is of a fingerprint.
bool isPrintNotEye(const EyeImage& image, const Iris& iris);

/// Whether an image that was given as a print is of an eye.
bool isEyeNotPrint(const GreyImage& image, bool mark);

/// The fibres of a pale iris pass for ridges, but at a scanner's resolution they stay under this quality.
inline constexpr int surePrintQuality = 50;

} // namespace whorl
