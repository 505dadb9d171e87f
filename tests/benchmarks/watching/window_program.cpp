#include "tests/benchmarks/watching/window_program.h"

#include <array>

namespace whorl::bench {

WindowProgram::WindowProgram() {
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, QFile::encodeName(home_.path()));
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    static char name[] = "whorl";
    static std::array<char*, 2> arguments{name, nullptr};
    static int count = 1;
    application_.emplace(count, arguments.data());
    QApplication::setOrganizationName(name);
    QLocale::setDefault(QLocale::English);
}

} // namespace whorl::bench
