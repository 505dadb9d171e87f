#include "engine/workflows/threads.h"
#include "tests/benchmarks/cards/benchmarks.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    whorl::useThreads(0);
    if (words.value(1) == u"accuracy")
        return whorl::bench::measureCardAccuracy(words.value(3).toInt(), words.value(2, "200").toInt(),
                                                 words.value(4))
                   ? 0
                   : 1;
    if (words.value(1) == u"speed")
        return whorl::bench::measureCardSpeed(words.value(2), words.value(3)) ? 0 : 1;
    std::puts("whorl-bench-cards accuracy [CARDS [FIRST [FOLDER FOR THOSE THAT GO WRONG]]]\n"
              "whorl-bench-cards speed [SCAN AT 500 PPI [SCAN AT 1000 PPI]]");
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
