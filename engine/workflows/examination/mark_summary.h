#pragma once

#include "engine/storage/examination/examination.h"

#include <QStringList>

// What has been done with a mark, in sentences.
namespace whorl {

/// "Version 2, frozen 2027-01-02 11:05 UTC by A."
QString describe(const Analysis& analysis);

/// One line: the decision, the person, its examiner, its verification and any flag.
QString summariseConclusion(const Conclusion& conclusion);

/// Its scale, analysis, steps, searches and conclusions, a line each; given a person, their conclusions
/// alone.
QStringList summariseMark(const Mark& mark, SubjectId person = 0);

} // namespace whorl
