#pragma once

#include "app/cli/framework/console.h"
#include "app/cli/framework/options.h"
#include "engine/workflows/print.h"

namespace whorl::cli {

/// --ppi, --raw and --position.
void declarePrintOptions(Options& options, PrintSource& source, const QString& positionHelp,
                         bool* saidUnknown = nullptr);

/// An option that picks a page, finger view or ANSI/NIST record, counted from 1.
Option declarePart(Options& options, const char* name, PrintSource& source, const QString& help);

void warnIfReconstruction(const Print& print, Console& console);

} // namespace whorl::cli
