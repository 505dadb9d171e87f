#include "tests/benchmarks/support/program.h"

#include "engine/workflows/threads.h"

#include <QFileInfo>

#include <cstdio>

namespace whorl::bench {

int Arguments::number(const char* option, int least) const {
    return checked(value(option), least);
}

int Arguments::numberAt(int operand, int usual, int least) const {
    return at(operand).isEmpty() ? usual : checked(at(operand), least);
}

int Arguments::checked(const QString& text, int least) const {
    bool valid = false;
    const int given = text.toInt(&valid);
    if (!valid || given < least)
        refuse();
    return given;
}

void Arguments::refuse() const {
    // Qt's first line names the program only once there is an application, which each benchmark starts
    // itself.
    std::fputs(qPrintable(helpText().section(u'\n', 1)), stderr);
    std::exit(2);
}

int runBenchmark(int argc, char** argv, const Usage& usage,
                 const std::function<bool(const Arguments&)>& measure) {
    const QString name = QFileInfo(argv[0]).fileName();
    QStringList description{usage.summary, "The exit status is 1 if a target is missed.", {}};
    for (const QString& operands : usage.operands)
        description << "  " + name + u' ' + operands;
    Arguments arguments;
    arguments.setApplicationDescription(description.join(u'\n'));
    arguments.addOptions(usage.options);
    if (!arguments.parse(QStringList(argv, argv + argc)))
        arguments.refuse();
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    useThreads();
    try {
        return measure(arguments) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", qPrintable(name), error.what());
        return 1;
    }
}

bool meets(const QString& target, bool met) {
    std::printf("  %s: %s\n", qPrintable(target), met ? "met" : "MISSED");
    return met;
}

bool meets(const QString& what, double ratio, double target) {
    return meets(QString::asprintf("%-48s %6.2fx, target %.1fx", qPrintable(what), ratio, target),
                 ratio >= target);
}

} // namespace whorl::bench
