#pragma once

#include "engine/formats/io/file.h"

#include <QSize>
#include <QStringList>

#include <functional>
#include <optional>
#include <stdexcept>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace whorl::cli {

/// The command line itself is wrong.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

class Option {
public:
    explicit Option(CLI::Option* option) : option_(option) {}

    Option required();
    Option repeatable();
    Option excludes(Option other);
    Option needs(Option other);
    /// What --help shows after the name: "ID", "CSV".
    Option valueName(const char* name);
    Option oneOf(const QStringList& choices);

private:
    CLI::Option* option_;
};

/// Declares a command's arguments. A name that starts with "--" is an option; "CASE" is positional.
class Options {
public:
    explicit Options(CLI::App& command) : command_(command) {}

    /// `example` is what follows "whorl-cli ".
    void describe(const QString& summary, const QString& example);

    Option flag(const char* name, bool& value, const QString& help);
    Option text(const char* name, QString& value, const QString& help);
    Option texts(const char* name, QStringList& values, const QString& help);
    Option integer(const char* name, int& value, int least, int most, const QString& help);
    Option number(const char* name, std::optional<double>& value, double least, double most,
                  const QString& help);
    /// `take` throws UsageError or Error for a value that it cannot use.
    Option custom(const char* name, const std::function<void(const QString&)>& take, const QString& help);
    /// One of `words`, which are in the order of the enum. `value` is that enum, or an optional one.
    template <class Enum, class Value>
    Option choice(const char* name, Value& value, const QStringList& words, const QString& help) {
        const auto take = [&value, words](const QString& word) {
            value = static_cast<Enum>(words.indexOf(word));
        };
        return custom(name, take, help).oneOf(words);
    }

    /// The options that mean the same in every command: --force, --ppi, --raw WIDTHxHEIGHT and so on.
    Option force(Overwrite& value);
    Option ppi(std::optional<double>& value);
    Option rawSize(std::optional<QSize>& value);
    Option casePath(QString& value);
    Option investigation(QString& value);

private:
    CLI::App& command_;
};

/// Parses the arguments and runs their command. Returns the exit status.
int runCommandLine(int argc, char** argv);

} // namespace whorl::cli
