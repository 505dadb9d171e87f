#include "tests/support/test_registry.h"

#include <QGuiApplication>

// A test program that needs a QApplication defines its own main(), and the linker then leaves this one out.
int main(int argc, char** argv) {
    // Documents draw text. The programs that tests start must manage without the variable.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_IM_MODULE", "none");
    const QGuiApplication application(argc, argv);
    qunsetenv("QT_QPA_PLATFORM");
    qunsetenv("QT_IM_MODULE");
    return whorl::test::runRegisteredTests(QCoreApplication::arguments());
}
