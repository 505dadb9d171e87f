#include "app/cli/framework/options.h"
#include "engine/documents/drawing.h"
#include "translations/language.h"

#include <QLocale>

#include <algorithm>
#include <iostream>
#include <string_view>

// No QCoreApplication: only drawing and translating need one (startDrawing).
int main(int argc, char** argv) {
    // Scripts read the output, so the system's locale has no say in it, and JSON is never translated.
    QLocale::setDefault(QLocale::c());
    const QString language = qEnvironmentVariable("WHORL_LANGUAGE");
    const bool json = std::find(argv, argv + argc, std::string_view("--json")) != argv + argc;
    if (!language.isEmpty() && !json) {
        if (whorl::nearestLanguage({language}) != language) {
            std::cerr << "error: WHORL_LANGUAGE must be one of:";
            for (const whorl::Language& known : whorl::languages())
                std::cerr << ' ' << known.code.toStdString();
            std::cerr << '\n';
            return 2;
        }
        whorl::startDrawing();
        whorl::useLanguage(language);
    }
    return whorl::cli::runCommandLine(argc, argv);
}
