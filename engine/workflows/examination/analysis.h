#pragma once

#include "engine/storage/examination/examination.h"

// The first step of ACE-V: the mark alone. All of it is done as the operator, and Errors name the mark.
namespace whorl {

/// The mark as the operator may see it.
Mark openMark(const Case& source, SampleId mark);

/// The analysis that the operator works on: the latest, or their own as a verifier.
const Analysis& workingAnalysis(const Mark& mark);

/// Replaces the content of the working analysis; another examiner's stays, and gets a version after it. A new
/// scale goes to the photograph's other marks too, where they had the old one and are not frozen. Throws if
/// it would change what is frozen, or if another program has changed the content that it was `editedFrom`.
void saveAnalysis(Case& target, SampleId mark, const AnalysisContent& content,
                  const std::optional<AnalysisContent>& editedFrom = {});

/// Needs a value. Known prints are shown only after this.
void freezeAnalysis(Case& target, SampleId mark);

/// Starts a new version from a frozen analysis, which stays as it is.
void analyseAgain(Case& target, SampleId mark);

/// Why no known print may be shown beside it; empty if one may.
QString whyNotCompared(const Analysis& analysis);

/// From two places on a ruler, in the original's pixels. These two throw for a scale that no mark has.
MarkScale scaleFromRuler(Point from, Point to, double millimetres);
MarkScale scaleFromPpi(double ppi);

/// Throws if it is not within the mark's image, or too small to show ridges.
void checkCrop(const Sample& mark, const QRect& crop);

} // namespace whorl
