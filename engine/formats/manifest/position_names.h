#pragma once

#include "engine/core/position.h"

#include <QString>

#include <vector>

namespace whorl {

/// Reads a code ("7", "07") or a name in any case and spelling ("left-index", "Left index finger", "L index",
/// "right iris"). Nothing if it is neither.
std::optional<Position> positionFromText(const QString& text);

/// The same, but throws an Error that says what a position may be.
Position parsePosition(const QString& text);

/// For files and JSON: the code ("7"), or "iris", "left-iris", "right-iris".
QString positionKey(Position position);

/// For people, translated: "Left index".
QString positionName(Position position);

/// Every position that has a name, in the order that a menu should list them.
std::vector<Position> namedPositions();

} // namespace whorl
