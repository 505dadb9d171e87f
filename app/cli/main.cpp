#include "app/cli/framework/options.h"

// No QCoreApplication: the commands that draw start an application of their own (startDrawing).
int main(int argc, char** argv) {
    return whorl::cli::runCommandLine(argc, argv);
}
