#pragma once

#include <QString>

// The engine's messages serve the command line too.
namespace whorl {

/// Without hints such as " (--ppi)", which mean nothing in the window.
QString withoutFlags(QString message);

/// The same as a sentence, without the leading path of a file that is named beside it already.
QString causeOf(const QString& message, const QString& path);

} // namespace whorl
