#include "tests/benchmarks/cards/benchmarks.h"
#include "tests/benchmarks/support/program.h"

using namespace whorl::bench;

int main(int argc, char** argv) {
    const Usage usage{"Measures how well and how fast ten-print cards are read.",
                      {"accuracy [CARDS [FIRST [FOLDER FOR THOSE THAT GO WRONG]]]",
                       "speed [SCAN AT 500 PPI [SCAN AT 1000 PPI]]"}};
    return runBenchmark(argc, argv, usage, [](const Arguments& given) {
        if (given.at(0) == u"accuracy")
            return measureCardAccuracy(given.numberAt(2, 0, 0), given.numberAt(1, 200), given.at(3));
        if (given.at(0) != u"speed")
            given.refuse();
        return measureCardSpeed(given.at(1), given.at(2));
    });
}
