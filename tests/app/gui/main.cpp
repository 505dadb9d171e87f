#include "app/gui/common/task.h"
#include "engine/workflows/threads.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // The user's own preferences and demo case stay out of it.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(home.path()));
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("whorl"));
    QLocale::setDefault(QLocale::English);
    whorl::useThreads();
    const whorl::TaskThreads threads;
    return whorl::test::runRegisteredTests(QApplication::arguments());
}
