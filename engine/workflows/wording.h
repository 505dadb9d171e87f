#pragma once

#include "engine/storage/audit.h"
#include "engine/storage/samples.h"

// The words that the window and the command line share.
namespace whorl {

/// One line on what was done: "Enrolled a.png as right thumb of 007".
QString describe(const AuditEntry& entry);

QString patternName(PatternClass pattern);

/// Below this quality a print gets a warning.
inline constexpr int poorQuality = 25;

} // namespace whorl
