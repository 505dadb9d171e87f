#include "tests/benchmarks/support/peers.h"

#include "engine/formats/image/image_file.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "tests/benchmarks/support/process.h"
#include "tests/benchmarks/support/timing.h"

#include <QDir>

namespace whorl::bench {
namespace {

constexpr QLatin1StringView peerPrefix("whorl-peer-");

PeerSpeed timeNbis(const Workload& workload, const QTemporaryDir& folder, int rounds) {
    double extraction = 0;
    QByteArray strangers;
    for (std::size_t i = 0; i < workload.prints.size(); ++i) {
        extraction += mindtctSeconds(workload.prints[i], folder, QString::number(i), rounds);
        if (i >= workload.probes().size())
            strangers += QByteArray::number(qulonglong{i}) + ".xyt\n";
    }
    writeFile(folder.filePath("strangers.lis"), asBytes(strangers), Overwrite::Yes);
    double matching = 0;
    for (std::size_t i = 0; i < workload.probes().size(); ++i)
        matching +=
            leastSeconds(rounds, folder, "bozorth3", {"-p", QString("%1.xyt").arg(i), "-G", "strangers.lis"});
    return {"mindtct and bozorth3", extraction / workload.prints.size(),
            workload.probes().size() * workload.strangers().size() / matching};
}

QStringList peerPrograms() {
    QStringList programs;
    for (const QString& folder :
         qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts))
        programs += QDir(folder).entryList({peerPrefix + '*'}, QDir::Files | QDir::Executable);
    programs.removeDuplicates();
    return programs;
}

PeerSpeed timePeerProgram(const QString& program, const Workload& workload, const QTemporaryDir& folder,
                          int rounds) {
    QStringList arguments{QString::number(rounds), QString::number(workload.probes().size())};
    for (const GreyImage& print : workload.prints) {
        arguments += QString("%1.pgm").arg(arguments.size());
        writeFile(folder.filePath(arguments.last()), encodeImage(print, ImageFormat::Pgm, {}),
                  Overwrite::Yes);
    }
    const QList<QByteArray> figures = runProgram(folder, program, arguments).output.simplified().split(' ');
    if (figures.size() != 2 || figures[0].toDouble() <= 0 || figures[1].toDouble() < 0)
        fail(program + " must print two numbers: seconds a print, and comparisons a second");
    return {program.mid(peerPrefix.size()), figures[0].toDouble(), figures[1].toDouble()};
}

} // namespace

double mindtctSeconds(const GreyImage& print, const QTemporaryDir& folder, const QString& stem, int rounds) {
    const auto secondsFor = [&](const Bytes& png) {
        writeFile(folder.filePath("print.png"), png, Overwrite::Yes);
        return leastSeconds(rounds, folder, "mindtct", {"print.png", stem});
    };
    const double overhead = secondsFor(encodeImage(GreyImage(32, 32, 255), ImageFormat::Png, workingPpi));
    const Bytes png = encodeImage(print, ImageFormat::Png, workingPpi);
    return secondsFor(png) - overhead - bestTiming(rounds, 1, [&] { decodeImage(png); }).processor;
}

std::vector<PeerSpeed> timePeers(const Workload& workload, int rounds) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        fail("cannot make a temporary folder: " + folder.errorString());
    std::vector<PeerSpeed> speeds;
    if (isOnPath("mindtct") && isOnPath("bozorth3"))
        speeds.push_back(timeNbis(workload, folder, rounds));
    for (const QString& program : peerPrograms())
        speeds.push_back(timePeerProgram(program, workload, folder, rounds));
    return speeds;
}

} // namespace whorl::bench
