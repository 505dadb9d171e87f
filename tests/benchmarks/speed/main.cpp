#include "tests/benchmarks/speed/image_speed.h"
#include "tests/benchmarks/speed/report.h"
#include "tests/benchmarks/support/program.h"

using namespace whorl;
using namespace whorl::bench;

int main(int argc, char** argv) {
    const auto count = [](const char* name, const char* help, auto usual) {
        return QCommandLineOption(name, QStringLiteral("%1 (%2)").arg(help).arg(usual), "N",
                                  QString::number(usual));
    };
    const Usage usage{"Times extraction and search beside the peers on PATH.",
                      {"[FOLDER...], each with gallery.csv and probes.csv; generated prints if none"},
                      {{"wsq", "Time WSQ beside cwsq and dwsq instead"},
                       {"scans", "Measure the opening of a large scan instead"},
                       count("probes", "Prints to search with", WorkloadSize().probes),
                       count("strangers", "Prints of other people, from which the gallery is made",
                             WorkloadSize().strangers),
                       count("gallery", "Entries in Whorl's gallery", GallerySize().entries),
                       count("distinct", "How many of those entries differ", GallerySize().distinct),
                       count("rounds", "Each time is the best of this many", 3)}};
    return runBenchmark(argc, argv, usage, [](const Arguments& given) {
        const int rounds = given.number("rounds");
        if (given.isSet("wsq"))
            return benchmarkWsq(rounds);
        if (given.isSet("scans"))
            return benchmarkScans();
        const WorkloadSize size{given.number("probes"), given.number("strangers")};
        GallerySize gallery;
        gallery.entries = given.number("gallery");
        gallery.distinct = given.number("distinct");
        bool met = true;
        const auto measure = [&](const Workload& workload) {
            const OwnSpeed own = timeWhorl(workload, gallery, rounds);
            met &= report(workload, own, timePeers(workload, rounds));
        };
        for (const QString& folder : given.positionalArguments())
            measure(folderWorkload(folder, size));
        if (given.positionalArguments().isEmpty())
            for (const ImpressionKind kind : {ImpressionKind::Flat, ImpressionKind::Rolled})
                measure(generatedWorkload(kind, size));
        return met;
    });
}
