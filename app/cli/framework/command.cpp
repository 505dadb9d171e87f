#include "app/cli/framework/command.h"

namespace whorl::cli {

std::map<std::string, CommandFactory>& commands() {
    static std::map<std::string, CommandFactory> factories;
    return factories;
}

bool registerCommand(const char* name, CommandFactory factory) noexcept {
    return commands().emplace(name, factory).second;
}

} // namespace whorl::cli
