#pragma once

#include "engine/storage/examination/examination.h"

namespace whorl {

/// Everything of one investigation and nothing of any other, without pixels. Throws if there is none.
InvestigationFile loadInvestigation(const Case& source, InvestigationId id);

std::vector<Exhibit> listExhibits(const Case& source, InvestigationId investigation);

/// Throws if the sample has gone, or is not a mark.
Mark loadMark(const Case& source, SampleId mark);

/// What a mark that nobody has worked on is seen through: all of its image, at the resolution it came with.
Analysis blankAnalysis(const Sample& mark);

/// The mark as this examiner may see it. While another's conclusion on it awaits blind verification, that is
/// its scale and crop, the examiner's own work as verifier, and of each such conclusion only the number, the
/// person and `awaits`.
Mark withheldFrom(const QString& examiner, Mark mark);

/// A subject's fingers and palms, by position.
std::vector<Sample> frictionRidgesOf(const Case& source, SubjectId subject);

} // namespace whorl
