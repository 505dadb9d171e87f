#include "tests/support/test_registry.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return whorl::test::runRegisteredTests(QApplication::arguments());
}
