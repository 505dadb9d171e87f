#include "app/gui/common/task.h"
#include "engine/workflows/threads.h"
#include "tests/benchmarks/examine/benchmarks.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>

int main(int argc, char** argv) try {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("whorl"));
    whorl::useThreads();
    const whorl::TaskThreads threads;
    const QStringList arguments = QApplication::arguments();
    const QString what = arguments.value(1);
    const int fingers = arguments.value(2, "300").toInt(), marks = arguments.value(3, "60").toInt();
    if ((!what.isEmpty() && what != u"markup" && what != u"frames") || marks < 1 || fingers < marks) {
        std::fputs("usage: whorl-bench-examine [frames | markup [FINGERS [MARKS]]]\n", stderr);
        return 2;
    }
    const bool smooth = what == u"markup" || whorl::test::measureFrames();
    return (what == u"frames" || whorl::test::measureMarkup(fingers, marks)) && smooth ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
