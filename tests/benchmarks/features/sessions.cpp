#include "tests/benchmarks/features/sessions.h"

#include "engine/formats/io/failure.h"
#include "tests/benchmarks/features/timed_user.h"
#include "tests/benchmarks/support/process.h"
#include "tests/benchmarks/watching/hold_meter.h"
#include "tests/benchmarks/watching/window_program.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

namespace whorl::bench {
namespace {

/// The sessions that end as soon as the window is painted, and whose whole process is timed.
constexpr QLatin1StringView bareStart("start"), startWithCase("start-with-case");

QByteArray lineOfMeasure(const Measure& one) {
    return QJsonDocument(QJsonArray{one.feature, static_cast<int>(one.larger), one.time.processor,
                                    one.time.clock, one.peakBytes, one.hold.processor, one.hold.clock,
                                    one.problem})
        .toJson(QJsonDocument::Compact);
}

Measure measureInLine(const QByteArray& line) {
    const QJsonArray parts = QJsonDocument::fromJson(line).array();
    const auto number = [&](int index) { return parts[index].toDouble(); };
    return {parts[0].toString(),    static_cast<Larger>(parts[1].toInt()),
            {number(2), number(3)}, number(4),
            {number(5), number(6)}, parts[7].toString()};
}

[[noreturn]] void startAndStop(bool withCase) {
    bool shown = false;
    {
        const WindowProgram program;
        test::WindowDriver user;
        if (withCase)
            user.window.cases().open("case.whorl");
        shown = runUntilDone([&] { return !withCase || user.says("Subjects: "); });
    }
    std::_Exit(shown ? 0 : 1);
}

} // namespace

std::vector<Session> sessions() {
    return {{"shell", workShell},           {"enrol", workEnrolment},     {"cards", workCards},
            {"gallery", workGallery},       {"search", workSearch},       {"canvas", workCanvas},
            {"canvas-200%", workCanvas, 2}, {"examine", workExamination}, {"compression", workCompression},
            {"evaluate", workEvaluation},   {"history", workHistory},     {"tools", workTools}};
}

Measures timeSession(const Session& session, const QTemporaryDir& folder, int scale) try {
    const auto start = [&](const QString& name) {
        return runProgram(folder, thisProgram(), {"--session", name, "--scale", QString::number(scale)});
    };
    Measures measures;
    const auto timeStart = [&](const QString& feature, Larger larger, const QString& name) {
        const Run run = start(name);
        measures.push_back({feature, larger, run.timing, run.peakBytes});
    };
    if (session.work == workShell && scale == 1)
        timeStart("start, paint and quit", Larger::Nothing, bareStart);
    if (session.work == workShell)
        timeStart("the same with a case", Larger::Case, startWithCase);
    for (const QByteArray& line : start(session.name).output.trimmed().split('\n'))
        measures.push_back(measureInLine(line));
    return measures;
} catch (const Error& error) {
    return {{.feature = "the session", .problem = messageOf(error)}};
}

void workSession(const QString& name, int scale) {
    if (name == bareStart || name == startWithCase)
        startAndStop(name == startWithCase);
    const std::vector<Session> all = sessions();
    const auto session = std::ranges::find(all, name, &Session::name);
    if (session == all.end())
        fail("there is no session " + name);
    qputenv("QT_SCALE_FACTOR", QByteArray::number(session->density));
    const WindowProgram program;
    Measures measures;
    try {
        TimedUser user(scale, measures);
        session->work(user);
    } catch (const std::exception& error) {
        if (measures.empty() || measures.back().problem.isEmpty())
            measures.push_back({"getting ready for the next"});
        measures.back().problem = messageOf(error);
    }
    for (const Measure& measure : measures)
        std::puts(lineOfMeasure(measure).constData());
}

} // namespace whorl::bench
