#include "app/cli/shared/print_options.h"

#include "app/cli/framework/command.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/wording.h"

namespace whorl::cli {

void declarePrintOptions(Options& options, PrintSource& source, const QString& positionHelp,
                         bool* saidUnknown) {
    const auto take = [&source, saidUnknown](const QString& word) {
        source.position = parsePosition(word);
        if (saidUnknown)
            *saidUnknown = source.position == Position::Unknown;
    };
    options.custom("--position", take, positionHelp).valueName("P");
    options.ppi(source.ppi);
    options.rawSize(source.rawSize);
}

Option declarePart(Options& options, const char* name, PrintSource& source, const QString& help) {
    const auto take = [&source](const QString& word) {
        if (word.toInt() < 1)
            throw UsageError(Command::tr("give a number from 1"));
        source.part = word.toInt() - 1;
    };
    return options.custom(name, take, help).valueName("N");
}

void warnIfReconstruction(const Print& print, Console& console) {
    if (print.reconstruction)
        console.warn(print.path + ": " + reconstructionNote());
}

} // namespace whorl::cli
