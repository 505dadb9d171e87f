#include "app/gui/shell/preferences.h"

#include "engine/storage/audit.h"

#include <QApplication>
#include <QSettings>

namespace whorl {
namespace {

constexpr auto darkThemeKey = "darkTheme";
constexpr auto operatorKey = "operator";
constexpr auto languageKey = "language";
constexpr auto geometryKey = "windowGeometry";

} // namespace

void applyPreferences() {
    applyTheme(preferredTheme());
    const QString name = QSettings().value(operatorKey).toString();
    if (!name.isEmpty() && qEnvironmentVariableIsEmpty("WHORL_OPERATOR"))
        setOperatorName(name);
}

Theme preferredTheme() {
    return QSettings().value(darkThemeKey, isDark(QApplication::palette())).toBool() ? Theme::Dark
                                                                                     : Theme::Light;
}

void preferTheme(Theme theme) {
    QSettings().setValue(darkThemeKey, theme == Theme::Dark);
    applyTheme(theme);
}

void preferOperatorName(const QString& name) {
    QSettings().setValue(operatorKey, name);
    setOperatorName(name);
}

QString preferredLanguage() {
    return QSettings().value(languageKey).toString();
}

void preferLanguage(const QString& code) {
    QSettings().setValue(languageKey, code);
}

QByteArray savedWindowGeometry() {
    return QSettings().value(geometryKey).toByteArray();
}

void saveWindowGeometry(const QByteArray& geometry) {
    QSettings().setValue(geometryKey, geometry);
}

} // namespace whorl
