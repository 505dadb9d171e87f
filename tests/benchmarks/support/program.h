#pragma once

#include <QCommandLineParser>

#include <functional>

namespace whorl::bench {

struct Usage {
    QString summary;
    /// What follows the options, a line for each way to call the program.
    QStringList operands = {};
    QList<QCommandLineOption> options = {};
};

class Arguments : public QCommandLineParser {
public:
    /// These two refuse anything but a whole number of at least `least`.
    int number(const char* option, int least = 1) const;
    int numberAt(int operand, int usual, int least = 1) const;
    /// Empty if there are fewer.
    QString at(int operand) const { return positionalArguments().value(operand); }
    /// Shows the help, and exits with 2.
    [[noreturn]] void refuse() const;

private:
    int checked(const QString& text, int least) const;
};

/// A benchmark's main(). `measure` says whether the targets were met; if not, or if it throws, the status
/// is 1.
int runBenchmark(int argc, char** argv, const Usage& usage,
                 const std::function<bool(const Arguments&)>& measure);

/// Prints whether a target was met, and returns that.
bool meets(const QString& target, bool met);
/// The same for a ratio that should reach `target`.
bool meets(const QString& what, double ratio, double target);

} // namespace whorl::bench
