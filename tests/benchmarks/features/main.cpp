#include "tests/benchmarks/features/commands.h"
#include "tests/benchmarks/features/inputs.h"
#include "tests/benchmarks/features/sessions.h"
#include "tests/benchmarks/features/table.h"
#include "tests/benchmarks/support/process.h"
#include "tests/benchmarks/support/program.h"

#include <QDir>

#include <cstdio>

namespace whorl::bench {
namespace {

struct FeatureGroup {
    QString name;
    std::function<Measures(const QTemporaryDir& folder, int scale)> time;
};

std::vector<FeatureGroup> featureGroups(const QString& program) {
    std::vector<FeatureGroup> groups;
    for (const CommandGroup& group : commandGroups())
        groups.push_back({"cli/" + group.name, [group, program](const QTemporaryDir& folder, int scale) {
                              return timeCommands(group, program, folder, scale);
                          }});
    for (const Session& session : sessions())
        groups.push_back({"window/" + session.name, std::bind_front(timeSession, session)});
    return groups;
}

/// Returns their folder. Another process makes them, so that this one's memory does not count as its
/// children's.
QString inputsAt(const QString& home, int seed, int scale) {
    QString folder = QDir(home).absoluteFilePath(QStringLiteral("seed-%1-scale-%2").arg(seed).arg(scale));
    runProgram(QTemporaryDir(), thisProgram(),
               {"--make", folder, "--seed", QString::number(seed), "--scale", QString::number(scale)});
    return folder;
}

bool timeFeatures(const Arguments& given) {
    const QString program = QFileInfo(given.value("cli")).absoluteFilePath();
    const std::vector<FeatureGroup> all = featureGroups(program);
    const QStringList wanted = given.positionalArguments();
    const auto startsWith = [](const QString& start) {
        return [start](const FeatureGroup& group) { return group.name.startsWith(start); };
    };
    std::vector<FeatureGroup> chosen;
    for (const QString& start : wanted.isEmpty() ? QStringList{""} : wanted) {
        if (std::ranges::none_of(all, startsWith(start)))
            given.refuse();
        std::ranges::copy_if(all, std::back_inserter(chosen), startsWith(start));
    }

    const QTemporaryDir scratch;
    const QString home = given.isSet("inputs") ? given.value("inputs") : scratch.path();
    const QString small = inputsAt(home, given.number("seed"), 1),
                  large = inputsAt(home, given.number("seed"), largeScale);
    FeatureTable table(given.isSet("busy"));
    for (const FeatureGroup& group : chosen) {
        const Measures first = group.time(WorkFolder(small), 1);
        table.add(group.name, first,
                  given.isSet("small") ? Measures() : group.time(WorkFolder(large), largeScale));
    }
    QStringList faults = table.faults();
    for (const QString& command : untimedCommands(program))
        faults << "the command " + command + " has no row";
    for (const QString& fault : faults)
        std::fprintf(stderr, "MISSED: %s\n", qUtf8Printable(fault));
    return faults.isEmpty();
}

QCommandLineOption ownOption(const char* name) {
    QCommandLineOption option(name, QString(), name);
    option.setFlags(QCommandLineOption::HiddenFromHelp);
    return option;
}

} // namespace
} // namespace whorl::bench

int main(int argc, char** argv) {
    using namespace whorl::bench;
    QStringList names;
    for (const FeatureGroup& group : featureGroups({}))
        names << group.name;
    const Usage usage{"Times every feature on a small input and one ten times larger. The groups are " +
                          names.join(", ") + '.',
                      {"[GROUP...], or how their names start"},
                      {{"seed", "Of the generated inputs (1)", "N", "1"},
                       {"inputs", "Keep the inputs here, or use those that are here", "FOLDER"},
                       {"small", "Leave out the large input"},
                       {"busy", "The machine has other work: judge holds by processor time"},
                       {"cli", "Time this whorl-cli", "FILE", WHORL_CLI},
                       ownOption("make"),
                       ownOption("session"),
                       ownOption("scale")}};
    return runBenchmark(argc, argv, usage, [](const Arguments& given) {
        if (given.isSet("make"))
            makeInputs(given.value("make"), given.number("seed"), given.number("scale"));
        else if (given.isSet("session"))
            workSession(given.value("session"), given.number("scale"));
        else
            return timeFeatures(given);
        return true;
    });
}
