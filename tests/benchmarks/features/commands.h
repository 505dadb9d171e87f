#pragma once

#include "tests/benchmarks/features/feature.h"

#include <QTemporaryDir>

namespace whorl::bench {

/// Runs of whorl-cli that follow one another in one WorkFolder.
struct CommandGroup {
    struct Command {
        Larger larger;
        /// Words apart by spaces. `{0}` is a further 0 at the large scale; `{P1}` is the number of P1's first
        /// print, and `{eye}` that of their iris.
        QString line;
    };
    QString name;
    std::vector<Command> commands;
};

std::vector<CommandGroup> commandGroups();

Measures timeCommands(const CommandGroup& group, const QString& program, const QTemporaryDir& folder,
                      int scale);

/// Those that the program's help lists and no group runs.
QStringList untimedCommands(const QString& program);

} // namespace whorl::bench
