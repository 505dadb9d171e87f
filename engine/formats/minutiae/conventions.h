#pragma once

#include "engine/core/features.h"

// What the minutiae formats share: each reader turns its own units into a draft, and finishes it here.
namespace whorl {

/// Stands in where a record reports no quality.
inline constexpr int unreportedQuality = 50;

/// Coordinates at 500 ppi stay within what ISO 19794-2 can hold.
inline constexpr int maxRecordCoordinate = 16'383;

/// Rounded into that range, for writing.
int recordCoordinate(float value);

/// From degrees anticlockwise on the screen, as INCITS 378 and ISO 19794-2 measure them.
float directionFromDegrees(double degrees);

/// The reverse, rounded to one of `steps` equal parts of a turn.
int directionInSteps(float direction, int steps);

/// INCITS 378 and ISO 19794-2: 1 is an ending, 2 a bifurcation, and 0 anything else.
MinutiaType minutiaTypeFromCode(int code);
int minutiaTypeCode(MinutiaType type);

/// In those standards 0 and anything above 100 mean that none was reported.
int qualityFromCode(int code);

/// Whole pixels per centimetre cannot say 500 or 1000 ppi, so what lies within half a percent counts as that.
double ppiFromPerCentimetre(double perCentimetre);

/// Throws an Error unless a record's stated resolution is one that a print could have.
void checkRecordPpi(double ppi);

/// Orders the minutiae best first and grows the size to hold them. Throws an Error past the limits.
void finishRecordFeatures(PrintFeatures& features);

} // namespace whorl
