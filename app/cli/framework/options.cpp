#include "app/cli/framework/options.h"

#include "app/cli/framework/command.h"
#include "engine/core/error.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/sparse/dictionary.h"
#include "engine/storage/cancellation.h"
#include "engine/workflows/threads.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

#include <cmath>

namespace whorl::cli {
namespace {

enum ExitStatus : std::uint8_t { Done = 0, Fault = 1, Usage = 2, Interrupted = 130 };

int runCommand(Command& command, bool json, const QStringList& dictionaries) {
    Console console(json);
    const JobScope scope(console.job());
    try {
        for (const QString& path : dictionaries)
            openDictionary(path);
        command.run(console);
    } catch (const UsageError& error) {
        console.fail(messageOf(error));
        console.finish();
        return Usage;
    } catch (const Cancelled&) {
        console.fail(Command::tr("stopped; what was finished is kept"));
        console.finish();
        return Interrupted;
    } catch (const std::bad_alloc&) {
        console.fail(Command::tr("out of memory; close other programs, or use fewer --threads"));
    } catch (const std::exception& error) {
        console.fail(messageOf(error));
    }
    return console.finish() ? Done : Fault;
}

} // namespace

Option Option::required() {
    return Option(option_->required());
}

Option Option::repeatable() {
    return Option(option_->take_all());
}

Option Option::excludes(Option other) {
    return Option(option_->excludes(other.option_));
}

Option Option::needs(Option other) {
    return Option(option_->needs(other.option_));
}

Option Option::valueName(const char* name) {
    return Option(option_->type_name(name));
}

Option Option::oneOf(const QStringList& choices) {
    std::vector<std::string> words;
    for (const QString& choice : choices)
        words.push_back(choice.toStdString());
    return Option(option_->transform(CLI::IsMember(words, CLI::ignore_case)));
}

void Options::describe(const QString& summary, const QString& example) {
    command_.description(summary.toStdString());
    command_.footer(Command::tr("Example:\n  whorl-cli %1").arg(example).toStdString());
}

Option Options::flag(const char* name, bool& value, const QString& help) {
    return Option(command_.add_flag(name, value, help.toStdString()));
}

Option Options::custom(const char* name, const std::function<void(const QString&)>& take,
                       const QString& help) {
    const auto convert = [take, name](const CLI::results_t& words) {
        try {
            for (const std::string& word : words)
                take(QString::fromStdString(word));
        } catch (const std::runtime_error& error) {
            throw CLI::ValidationError(name, error.what());
        }
        return true;
    };
    return Option(command_.add_option(name, CLI::callback_t(convert), help.toStdString()));
}

Option Options::text(const char* name, QString& value, const QString& help) {
    return custom(name, [&value](const QString& word) { value = word; }, help);
}

Option Options::texts(const char* name, QStringList& values, const QString& help) {
    const Option option = custom(name, [&values](const QString& word) { values.append(word); }, help);
    command_.get_option(name)->expected(1, -1)->allow_extra_args();
    return option;
}

Option Options::integer(const char* name, int& value, int least, int most, const QString& help) {
    const auto take = [&value, least, most](const QString& word) {
        bool valid = false;
        value = word.toInt(&valid);
        if (!valid || value < least || value > most)
            throw UsageError(Command::tr("give a whole number from %1 to %2").arg(least).arg(most));
    };
    return custom(name, take, help).valueName("N");
}

Option Options::number(const char* name, std::optional<double>& value, double least, double most,
                       const QString& help) {
    const auto take = [&value, least, most](const QString& word) {
        bool valid = false;
        value = word.toDouble(&valid);
        if (!valid || std::isnan(*value) || *value < least || *value > most)
            throw UsageError(Command::tr("give a number from %1 to %2").arg(least).arg(most));
    };
    return custom(name, take, help).valueName("N");
}

Option Options::force(Overwrite& value) {
    return Option(command_.add_flag_callback(
        "--force", [&value] { value = Overwrite::Yes; },
        Command::tr("Replace an existing output").toStdString()));
}

Option Options::ppi(std::optional<double>& value) {
    return number("--ppi", value, 50, 20'000, Command::tr("Pixels per inch, whatever the file's tag says"));
}

Option Options::rawSize(std::optional<QSize>& value) {
    const auto take = [&value](const QString& word) {
        const auto match =
            QRegularExpression(QStringLiteral("^([1-9]\\d{0,5})[xX×]([1-9]\\d{0,5})$")).match(word);
        if (!match.hasMatch())
            throw UsageError(Command::tr("give the width and height, as in 800x750"));
        value = QSize(match.captured(1).toInt(), match.captured(2).toInt());
    };
    return custom("--raw", take, Command::tr("The file is bare grey pixels of this size")).valueName("WxH");
}

Option Options::casePath(QString& value) {
    return text("CASE", value, Command::tr("The case file")).required();
}

Option Options::investigation(QString& value) {
    return text("--investigation", value, Command::tr("The investigation, if not the default one"))
        .valueName("ID");
}

int runCommandLine(int argc, char** argv) {
    CLI::App program(Command::tr("Whorl, the forensic fingerprint workbench").toStdString(), "whorl-cli");
    program.set_version_flag("--version", "whorl-cli " WHORL_VERSION);
    program.footer(Command::tr("Example:\n  whorl-cli search --help").toStdString());
    program.require_subcommand(0, 1);

    bool json = false;
    int threads = 0;
    QStringList dictionaries;
    std::map<const CLI::App*, std::unique_ptr<Command>> declared;
    for (const auto& [name, factory] : commands()) {
        CLI::App* subcommand = program.add_subcommand(name);
        Options options(*subcommand);
        declared.emplace(subcommand, factory()).first->second->declare(options);
        // A command that reads images may meet a sparse file.
        if (subcommand->get_option_no_throw("--raw") && !subcommand->get_option_no_throw("--dictionary"))
            options
                .custom(
                    "--dictionary", [&](const QString& path) { dictionaries.append(path); },
                    Command::tr("A lab's dictionary that a sparse file was coded with"))
                .valueName("FILE")
                .repeatable();
        options.flag("--json", json, Command::tr("Print one JSON object a line"));
        options.integer("--threads", threads, 1, 4096, Command::tr("Use at most this many threads"));
    }

    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Done : Usage;
    }
    if (program.get_subcommands().empty()) {
        std::cerr << program.help();
        return Usage;
    }
    useThreads(threads);
    return runCommand(*declared.at(program.get_subcommands().front()), json, dictionaries);
}

} // namespace whorl::cli
