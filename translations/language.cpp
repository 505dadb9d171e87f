#include "translations/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace whorl {
namespace {

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> languages() {
    return {{QStringLiteral("en"), QStringLiteral("English")},
            {QStringLiteral("de"), QStringLiteral("Deutsch (von einem KI-Modell übersetzt)")},
            {QStringLiteral("es"), QStringLiteral("Español (traducido por un modelo de IA)")}};
}

QString nearestLanguage(const QStringList& wanted) {
    for (const QString& name : wanted)
        for (const Language& language : languages())
            if (QLocale(name).language() == QLocale(language.code).language())
                return language.code;
    return languages().front().code;
}

void useLanguage(const QString& code) {
    const QLocale system = QLocale::system();
    const QString used = nearestLanguage(code.isEmpty() ? system.uiLanguages() : QStringList{code});
    QLocale::setDefault(code.isEmpty() || QLocale(used).language() == system.language() ? system
                                                                                        : QLocale(used));

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (used == languages().front().code)
        return;
    installCatalogue("qtbase_" + used, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue("whorl_" + used, QStringLiteral(":/i18n"));
}

} // namespace whorl
