#pragma once

#include <QString>

// The engine's messages serve the command line too.
namespace whorl {

/// Without hints such as " (--ppi)", which mean nothing in the window.
QString withoutFlags(QString message);

QString capitalised(const QString& words);
/// With a capital and a full stop, unless there are none.
QString sentence(const QString& words);

/// A message with a capital, and without its flags or the leading path of a file that is named beside it
/// already.
QString causeOf(const QString& message, const QString& path);

} // namespace whorl
