#include "tests/support/test_registry.h"

#include <QCoreApplication>

// A test program that needs a QApplication defines its own main(), and the linker then leaves this one out.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return whorl::test::runRegisteredTests(QCoreApplication::arguments());
}
