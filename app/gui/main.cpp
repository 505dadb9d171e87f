#include "app/gui/shell/main_window.h"
#include "app/gui/shell/preferences.h"
#include "engine/workflows/threads.h"
#include "translations/language.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

namespace {

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace

int main(int argc, char** argv) {
    // Qt would abort, even for --help.
    const bool headless = !hasDisplay();
    if (headless)
        qputenv("QT_QPA_PLATFORM", "minimal");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("whorl"));
    QApplication::setApplicationName(QStringLiteral("whorl"));
    QApplication::setApplicationDisplayName(QStringLiteral("Whorl"));
    QApplication::setApplicationVersion(QStringLiteral(WHORL_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("whorl"));
    whorl::useLanguage(whorl::preferredLanguage());

    using whorl::MainWindow;
    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("A workbench for fingerprint examiners."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption demo(
        "demo", MainWindow::tr("Make a case of generated prints, unless CASE exists, and search it."));
    parser.addOption(demo);
    parser.addPositionalArgument("CASE", MainWindow::tr("The .whorl file to open."), "[CASE]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1)
        parser.showHelp(2);
    if (headless) {
        std::cerr << MainWindow::tr("There is no display for the window. In a terminal, use whorl-cli.")
                         .toStdString()
                  << '\n';
        return 1;
    }
    const QString path = parser.positionalArguments().value(0);

    whorl::useThreads();
    const whorl::TaskThreads threads;
    MainWindow window;
    window.show();
    if (parser.isSet(demo))
        window.cases().openDemo(path);
    else if (!path.isEmpty())
        window.cases().open(path);
    return QApplication::exec();
}
