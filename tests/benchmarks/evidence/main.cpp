#include "engine/documents/drawing.h"
#include "engine/workflows/documents/documents.h"
#include "engine/workflows/evidence/backup.h"
#include "engine/workflows/inbox/unsolved_marks.h"
#include "engine/workflows/threads.h"
#include "tests/benchmarks/support/program.h"
#include "tests/benchmarks/support/timing.h"
#include "tests/engine/workflows/evidence/examined_case.h"

#include <QFileInfo>

#include <cstdio>

namespace whorl::bench {
namespace {

template <class Work>
double secondsOf(Work work) {
    return bestTiming(1, 1, work).processor;
}

struct EvidenceTimes {
    double idle = 0;
    double card = 0;
    double report = 0;
};

EvidenceTimes timeMarks(int count) {
    test::ExaminedCase folder;
    const auto pass = [&](UnsolvedScope scope) {
        return secondsOf([&] { searchUnsolvedMarks(folder.target, scope, Job()); });
    };
    std::vector<SampleId> marks;
    for (int finger = 1; finger <= count; ++finger)
        marks.push_back(folder.addMark(finger));
    const double links = pass(UnsolvedScope::AlsoMarks);
    folder.enrolFingers(10);
    EvidenceTimes times{.card = pass(UnsolvedScope::NewPrints)};
    for (const SampleId mark : marks) {
        folder.freeze(mark);
        folder.conclude(mark, folder.searchMark(mark), 1, Decision::Identification);
    }
    const QString pdf = folder.path("report.pdf");
    times.report = secondsOf([&] { writeReport(folder.target, {}, {pdf}, Job()); });
    const double backup = secondsOf([&] { backUpCase(folder.target, {}, Overwrite::No, Job()); });

    // The first pass finds that the marks are solved.
    for (const int finger : {11, 12}) {
        folder.enrolOne({.path = folder.print(finger)}, QString::number(finger));
        times.idle = pass(UnsolvedScope::NewPrints);
    }
    std::printf("%3d marks: templates and links %.2f s; ten new prints %.3f s; once all are solved %.2f ms; "
                "report %.2f s, %.1f MB; backup and its check %.2f s, %.0f MB\n",
                count, links, times.card, 1000 * times.idle, times.report, QFileInfo(pdf).size() / 1e6,
                backup, QFileInfo(folder.casePath()).size() / 1e6);
    return times;
}

bool timeEvidence(const Arguments& /*given*/) {
    useThreads(1);
    startDrawing();
    const EvidenceTimes usual = timeMarks(10), large = timeMarks(100);
    bool met = meets("with no unsolved mark, an enrolment waits under 5 ms", large.idle < 0.005);
    met &= meets("ten new prints meet 100 unsolved marks within 2 s", large.card < 2);
    met &= meets("ten times the marks take at most twelve times as long to report",
                 large.report <= 12 * usual.report);
    return met;
}

} // namespace
} // namespace whorl::bench

int main(int argc, char** argv) {
    using namespace whorl::bench;
    return runBenchmark(argc, argv,
                        {"Times the inbox, the report and a backup, with 10 and with 100 generated marks."},
                        timeEvidence);
}
