#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

namespace whorl {

enum class Theme { Light, Dark };

/// Styles the whole application.
void applyTheme(Theme theme);

bool isDark(const QPalette& palette);
/// The neutral grey behind images.
QColor canvasGrey(const QPalette& palette);
/// For problems and warnings, always together with words.
QColor warningColour(const QPalette& palette);
QFont smallFont(QFont font);

} // namespace whorl
