#pragma once

#include <QStringList>

namespace whorl {

struct Language {
    /// As in ISO 639-1.
    QString code;
    /// In the language itself, with the notice that a model translated it.
    QString name;
};

/// English, in which the sources are written, and then one for each catalogue.
QList<Language> languages();

/// The code of the first of these ("de-AT", "fr") that Whorl speaks; failing that, English.
QString nearestLanguage(const QStringList& wanted);

/// Puts Whorl's text and Qt's own into the language with this code, or the system's if it is empty. Numbers
/// follow a language that was chosen against the system's. Needs an application; text already made stays.
void useLanguage(const QString& code);

} // namespace whorl
