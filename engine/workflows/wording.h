#pragma once

#include "engine/storage/audit.h"
#include "engine/storage/samples.h"

// The words that the window and the command line share.
namespace whorl {

/// One line on what was done: "Enrolled a.png as right thumb of 007".
QString describe(const AuditEntry& entry);

/// A subject's detail: the name of a Type-2 field beside its tag, and its items apart.
QString detailTitle(const QString& key);
QString detailText(QString value);

/// Said of every image from a sparse file: on it, and as a warning.
QString reconstructionLabel();
QString reconstructionNote();

QString patternName(PatternClass pattern);

/// Below this quality a print gets a warning.
inline constexpr int poorQuality = 25;

} // namespace whorl
