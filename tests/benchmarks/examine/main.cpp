#include "tests/benchmarks/examine/benchmarks.h"
#include "tests/benchmarks/support/program.h"
#include "tests/benchmarks/watching/window_program.h"

using namespace whorl::bench;

int main(int argc, char** argv) {
    const Usage usage{"Measures the examiner's bench: its frames, and what markup gains a search.",
                      {"[frames]", "[markup [FINGERS [MARKS]]]"}};
    return runBenchmark(argc, argv, usage, [](const Arguments& given) {
        const QString what = given.at(0);
        const int marks = given.numberAt(2, 60), fingers = given.numberAt(1, 300);
        if ((!what.isEmpty() && what != u"markup" && what != u"frames") || fingers < marks)
            given.refuse();
        const WindowProgram program;
        const bool smooth = what == u"markup" || measureFrames();
        return (what == u"frames" || measureMarkup(fingers, marks)) && smooth;
    });
}
