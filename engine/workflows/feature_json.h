#pragma once

#include "engine/core/features.h"

#include <QJsonObject>

namespace whorl {

/// In the pixels of an image of `ppi`, with the angle in degrees anticlockwise as ISO 19794-2 has it.
QJsonObject minutiaToJson(const Minutia& minutia, double ppi);

/// "left-loop", "whorl"…
QString patternKey(PatternClass pattern);

} // namespace whorl
