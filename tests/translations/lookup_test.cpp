#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "tests/translations/catalogue.h"
#include "translations/language.h"

#include <QLocale>

#include <set>

namespace whorl::test {

/// That the programs look for each string where the catalogues have it.
class LookupTest : public QObject {
    Q_OBJECT

    /// As a whole C string, and not just the end of a name with a namespace.
    static bool holdsName(const QByteArray& program, const QByteArray& name) {
        const QByteArray wanted = name + '\0';
        for (qsizetype at = program.indexOf(wanted); at > 0; at = program.indexOf(wanted, at + 1))
            if (program[at - 1] != ':')
                return true;
        return false;
    }

    SourceText sources_;

private slots:
    void initTestCase() { sources_ = readSourceText(); }
    void cleanup() { useLanguage("en"); }

    void lupdateIsSureOfEveryContext() {
        QVERIFY2(sources_.warnings.isEmpty(), qPrintable(sources_.warnings));
    }

    void everyContextIsOneThatTheProgramsUse() {
        const QByteArray programs = contentOf(WHORL_WINDOW) + contentOf(WHORL_CLI);
        std::set<QByteArray> contexts;
        for (const auto& [key, unused] : sources_.messages)
            contexts.insert(key.context);
        QVERIFY(contexts.contains("whorl::MainWindow"));
        for (const QByteArray& context : contexts)
            QVERIFY2(holdsName(programs, context), context.constData());
        QVERIFY(!holdsName(programs, "whorl::cli::SearchCommand"));
    }

    /// English has no catalogue to give it plural forms. Write "Prints: %1", or a sentence for one.
    void noStringNeedsPluralForms() {
        for (const auto& [key, unused] : sources_.messages)
            QVERIFY2(!key.source.contains("%n") && !key.source.contains("%Ln") && !key.source.contains("(s)"),
                     key.source.constData());
    }

    void theCompiledCataloguesGiveEveryTranslation() {
        for (const Language& language : languages().sliced(1)) {
            useLanguage(language.code);
            const Catalogue catalogue = shippedCatalogue(language.code);
            QVERIFY2(!catalogue.empty(), qPrintable(language.code));
            for (const auto& [key, translation] : catalogue)
                if (!translation.isEmpty())
                    QCOMPARE(QCoreApplication::translate(key.context, key.source, key.disambiguation),
                             translation);
        }
    }

    void qtsOwnTextAndNumbersFollow() {
        useLanguage("de");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        QCOMPARE(QLocale().language(), QLocale::German);
        useLanguage("en");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
        QCOMPARE(QLocale().language(), QLocale::English);
    }

    void theSystemsFirstKnownLanguageIsTaken() {
        QCOMPARE(nearestLanguage({"fr-FR", "es-MX", "de"}), "es");
        QCOMPARE(nearestLanguage({"en-GB", "de-DE"}), "en");
        QCOMPARE(nearestLanguage({"C"}), "en");
    }
};

WHORL_TEST(LookupTest)

} // namespace whorl::test

#include "lookup_test.moc"
