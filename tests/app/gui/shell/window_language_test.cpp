#include "app/gui/shell/preferences.h"
#include "tests/app/gui/window_driver.h"
#include "tests/support/test_registry.h"
#include "translations/language.h"

#include <QMenuBar>

namespace whorl::test {

class WindowLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage("en"); }

    void theChoiceHoldsAtTheNextStart() {
        QVERIFY(preferredLanguage().isEmpty());
        WindowDriver().chooseFromMenu("Deutsch (von einem KI-Modell übersetzt)");
        useLanguage(preferredLanguage());
        QCOMPARE(WindowDriver().window.menuBar()->actions().front()->iconText(), "Datei");
    }

    void everyMenuHasAKeyOfItsOwn() {
        for (const Language& language : languages()) {
            useLanguage(language.code);
            const WindowDriver driver;
            QList<QKeySequence> taken{QKeySequence()};
            for (const QAction* title : driver.window.menuBar()->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(title->text());
                QVERIFY2(!taken.contains(key), qPrintable(title->text()));
                taken << key;
            }
        }
    }
};

WHORL_TEST(WindowLanguageTest)

} // namespace whorl::test

#include "window_language_test.moc"
