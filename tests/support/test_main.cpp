#include "tests/support/test_registry.h"

#include <QGuiApplication>

// A test program that needs a QApplication defines its own main(), and the linker then leaves this one out.
int main(int argc, char** argv) {
    // Documents draw text. The programs that tests start must manage without the variable.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    qunsetenv("QT_QPA_PLATFORM");
    return whorl::test::runRegisteredTests(QCoreApplication::arguments());
}
