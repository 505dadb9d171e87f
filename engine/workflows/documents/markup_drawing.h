#pragma once

#include "engine/workflows/documents/plate.h"

namespace whorl {

/// What is added after the analysis was frozen.
inline constexpr QColor lateInk(240, 120, 0);

/// Draws the markup over a plate that has been drawn with this placement. Notes are lettered from A.
void drawMarkup(PdfFile& pdf, const Markup& markup, const Plate& plate, const QTransform& placement,
                const QRectF& box);

QString noteLetter(std::size_t index);
/// What the shapes and colours mean.
QString markupKey();
/// "green minutiae: 9; yellow minutiae: 3; cores: 1".
QString countMarkup(const Markup& markup);

} // namespace whorl
