#include "tests/benchmarks/features/commands.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"
#include "tests/benchmarks/support/process.h"

#include <QRegularExpression>

namespace whorl::bench {
namespace {

CommandGroup enrolmentCommands() {
    using enum Larger;
    return {"enrol",
            {{Nothing, "--version"},
             {Nothing, "demo demo.whorl"},
             {Batch, "demo bare.whorl --people 0 --distractors 100{0}"},
             {Batch, "enroll new.whorl --manifest gallery.csv"},
             {Batch, "enroll new.whorl prints --pattern {subject}_{position}"},
             {Batch, "enroll new.whorl --manifest eyes.csv"},
             {Batch, "enroll records.whorl person.an2 --subject A --same-person"},
             {Pixels, "enroll large.whorl print.png --subject A"},
             {Case, "enroll case.whorl probe.png --subject A"},
             {Batch, "enroll-card cards.whorl --manifest cards.csv"},
             {IdleCase, "cards cards.whorl --subject P1"},
             {IdleCase, "print-card cards.whorl card.pdf --subject P1"},
             {Case, "list case.whorl"},
             {Case, "list case.whorl --subjects --filter P1"},
             {IdleCase, "list case.whorl --subject P1"},
             {IdleCase, "subject case.whorl P1 --set Note=scar"},
             {IdleCase, "correct-iris case.whorl {eye} --automatic"},
             {IdleCase, "move case.whorl --sample {P1} --to B"},
             {IdleCase, "merge case.whorl B --into P1"},
             {Batch, "export person.whorl out.an2 --subject P1"},
             {Batch, "export person.whorl wsq.an2 --subject P1 --compress"},
             {Batch, "info person.an2"},
             {Batch, "unpack person.an2 unpacked"}}};
}

CommandGroup searchCommands() {
    using enum Larger;
    return {"search",
            {{Case, "search case.whorl probe.png"},
             {Case, "search case.whorl probe.png --index none --mirrored"},
             {Case, "search case.whorl mark.png --mark"},
             {Case, "search case.whorl --stored M2"},
             {BatchAndCase, "search case.whorl --manifest probes.csv"},
             {Case, "index case.whorl --method auto"},
             {Case, "search case.whorl probe.png --penetration 0.05"},
             {Case, "index case.whorl --method lsh"},
             {Case, "search case.whorl probe.png --index lsh"},
             {Case, "index case.whorl --method reference-codes"},
             {Case, "search case.whorl probe.png --index reference-codes"},
             {Case, "search case.whorl eye.png --position iris"},
             {Case, "search case.whorl eye.png --position iris --iris-method sift"},
             {Case, "search case.whorl eye.png --position iris --iris-method glrlm --colour-neighbours 3"},
             {Case, "search case.whorl --stored M2 {eye} --together"},
             {Case, "searches case.whorl"},
             {IdleCase, "searches case.whorl 1"},
             {Pixels, "compare print.png known.png"},
             {Pixels, "compare photograph.jpg known.png --mark"},
             {Nothing, "compare eye.png eyes/P1.bmp --position iris"}}};
}

CommandGroup imageCommands() {
    using enum Larger;
    CommandGroup group{"images",
                       {{Pixels, "extract print.png out.iso"},
                        {Pixels, "extract print.png out.json --json"},
                        {Pixels, "extract print.png overlay.png"},
                        {Pixels, "extract photograph.jpg --mark"},
                        {Nothing, "extract eye.png --position iris"},
                        {Pixels, "info photograph.jpg"},
                        {Pixels, "convert photograph.jpg 500.png --to-500-ppi"}}};
    for (const QString ending : {"png", "tif", "jp2"}) {
        group.commands.push_back({Pixels, "convert photograph.jpg colour." + ending});
        group.commands.push_back({Pixels, "convert colour." + ending + " from-" + ending + ".bmp"});
    }
    for (const QString codec : {"wsq", "jpeg", "jpeg2000", "avif", "sparse", "sparse-classic"}) {
        group.commands.push_back(
            {Pixels, "compress print.png out." + codec + " --codec " + codec + " --ratio 15"});
        group.commands.push_back({Pixels, "convert out." + codec + ' ' + codec + ".bmp"});
    }
    return group;
}

CommandGroup analysisCommands() {
    using enum Larger;
    return {"analyse",
            {{Batch, "compare-codecs study --ratios 15 --out figures"},
             {Batch, "train-dictionary lab.whorldict prints --atoms 256 --patches 1000{0} --iterations 3"},
             {IdleCase, "dictionaries case.whorl --add lab.whorldict"},
             {BatchAndCase, "evaluate --gallery gallery.csv --probes probes.csv --out prints-evaluated"},
             {BatchAndCase, "evaluate --gallery eyes.csv --probes eye-probes.csv --out eyes-evaluated"}}};
}

CommandGroup examinerCommands() {
    using enum Larger;
    return {"examine",
            {{Case, "investigation case.whorl --suspect P1"},
             {IdleCase, "exhibit case.whorl AB/1 --source window"},
             {IdleCase, "practice case.whorl --steps 5"},
             {Pixels, "add-marks case.whorl photograph.jpg --investigation other"},
             {Pixels,
              "analyse case.whorl M1 --step contrast --step notch --step ridges --value of-value --freeze"},
             {Pixels, "mark case.whorl M1 --image enhanced.png"},
             {IdleCase, "conclude case.whorl M2 P1 identification --print {P1} --reason agree"},
             {IdleCase, "verify case.whorl M2 P1 identification --print {P1} --reason agree"},
             {Case, "inbox case.whorl"},
             {Batch, "report case.whorl report.pdf"},
             {Pixels, "report case.whorl scene.pdf --investigation scene"},
             {IdleCase, "chart case.whorl chart.pdf --mark M3"},
             {Batch, "true-size person.whorl true-size.pdf --subject P1"},
             {Pixels, "export case.whorl mark.an2 --mark M1 --tot LFS --ori XX1 --dai XX2"}}};
}

CommandGroup keepingCommands() {
    using enum Larger;
    return {"keep",
            {{IdleCase, "history case.whorl --last 20"},
             {Case, "history case.whorl --find P1"},
             {Case, "history case.whorl --output history.csv"},
             {Case, "history case.whorl --output history.pdf"},
             {Case, "check case.whorl"},
             {Case, "update case.whorl"},
             {Case, "backup case.whorl copy.whorl"},
             {Case, "remove case.whorl --mark M3"},
             {Case, "remove case.whorl --subject P2"}}};
}

} // namespace

std::vector<CommandGroup> commandGroups() {
    return {enrolmentCommands(), searchCommands(),   imageCommands(),
            analysisCommands(),  examinerCommands(), keepingCommands()};
}

Measures timeCommands(const CommandGroup& group, const QString& program, const QTemporaryDir& folder,
                      int scale) {
    const std::vector<Sample> samples = [&] {
        const Case source(folder.filePath("case.whorl"));
        return samplesOfSubject(source, requireSubject(source, "P1").id);
    }();
    const SampleId eye = std::ranges::find_if(samples, isIris, &Sample::position)->id;
    Measures measures;
    for (const auto& [larger, line] : group.commands) {
        if (larger == Larger::Nothing && scale > 1)
            continue;
        const QStringList words = QString(line)
                                      .replace("{0}", scale > 1 ? "0" : "")
                                      .replace("{P1}", QString::number(samples.front().id))
                                      .replace("{eye}", QString::number(eye))
                                      .split(u' ');
        Measure& measure = measures.emplace_back(Measure{u'`' + QString(line).remove("{0}") + u'`', larger});
        qputenv("WHORL_OPERATOR", words.front() == u"verify" ? "Second Examiner" : "First Examiner");
        try {
            const Run run = runProgram(folder, program, words);
            measure.time = run.timing;
            measure.peakBytes = run.peakBytes;
        } catch (const Error& error) {
            measure.problem = messageOf(error);
        }
    }
    return measures;
}

QStringList untimedCommands(const QString& program) {
    const QString help = QString::fromUtf8(runProgram(QTemporaryDir(), program, {"--help"}).output);
    QStringList names;
    for (const QRegularExpressionMatch& line :
         QRegularExpression(R"(\n  ([a-z][a-z-]*)  )").globalMatch(help))
        names << line.captured(1);
    if (names.isEmpty())
        fail(program + " --help lists no commands");
    for (const CommandGroup& group : commandGroups())
        for (const CommandGroup::Command& command : group.commands)
            names.removeAll(command.line.section(u' ', 0, 0));
    return names;
}

} // namespace whorl::bench
