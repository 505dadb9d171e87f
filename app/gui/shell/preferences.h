#pragma once

#include "widgets/style/theme.h"

// What the window remembers for this user, apart from any case.
namespace whorl {

/// The theme and the operator's name, as they were last chosen.
void applyPreferences();

/// Until one is chosen, whichever is nearer the desktop's.
Theme preferredTheme();
void preferTheme(Theme theme);
void preferOperatorName(const QString& name);

/// A code for useLanguage(); empty for the system's.
QString preferredLanguage();
void preferLanguage(const QString& code);

QByteArray savedWindowGeometry();
void saveWindowGeometry(const QByteArray& geometry);

} // namespace whorl
