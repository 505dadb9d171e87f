#include "app/cli/framework/options.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    // Qt removes arguments that it takes for its own, so it sees only the program's name.
    int qtArgumentCount = 1;
    const QCoreApplication application(qtArgumentCount, argv);
    return whorl::cli::runCommandLine(argc, argv);
}
