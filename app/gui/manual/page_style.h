#pragma once

#include <QString>

class QPalette;
class QTextDocument;

namespace whorl {

/// Wider pictures are scaled down to this.
inline constexpr int manualPictureWidth = 820;

/// The name by which a link finds a heading, as on GitHub: "A lab's own" is "a-labs-own".
QString headingAnchor(const QString& heading);

/// Adds what Qt's reading of Markdown lacks: anchors, spacing, plain tables, and pictures that fit.
void styleManualPage(QTextDocument& page, const QPalette& palette);

} // namespace whorl
