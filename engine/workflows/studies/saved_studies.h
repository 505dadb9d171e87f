#pragma once

#include "engine/workflows/studies/study.h"

namespace whorl {

/// Gives the study its id.
void saveStudy(Case& target, Study& study);
/// Newest first, without their images.
std::vector<Study> listStudies(const Case& source);
/// Throws if the case has no such study.
Study loadStudy(const Case& source, StudyId id);

/// "Study 3. Images: 80. Ratios: 10, 15. Codecs: WSQ, JPEG."
QString describe(const Study& study);

} // namespace whorl
