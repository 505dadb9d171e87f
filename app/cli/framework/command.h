#pragma once

#include "app/cli/framework/console.h"
#include "app/cli/framework/options.h"

#include <QCoreApplication>

#include <map>
#include <memory>

namespace whorl::cli {

/// One subcommand, in a file of its own that ends with WHORL_COMMAND. Each gets --json, --threads and --help.
class Command {
    Q_DECLARE_TR_FUNCTIONS(Command)
public:
    virtual ~Command() = default;

    /// Describes the command, and binds its arguments to members.
    virtual void declare(Options& options) = 0;
    /// Error exits with 1, as does any Console::fail(); UsageError exits with 2.
    virtual void run(Console& console) = 0;
};

using CommandFactory = std::unique_ptr<Command> (*)();

/// Every command, by name.
std::map<std::string, CommandFactory>& commands();
bool registerCommand(const char* name, CommandFactory factory) noexcept;

} // namespace whorl::cli

#define WHORL_COMMAND(name, Class)                                                                           \
    [[maybe_unused]] const bool registered##Class = whorl::cli::registerCommand(                             \
        name, []() -> std::unique_ptr<whorl::cli::Command> { return std::make_unique<Class>(); });
