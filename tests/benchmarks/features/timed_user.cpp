#include "tests/benchmarks/features/timed_user.h"

#include "engine/formats/io/failure.h"
#include "tests/benchmarks/support/process.h"
#include "tests/benchmarks/watching/hold_meter.h"

#include <QDialog>
#include <QFileInfo>

namespace whorl::bench {

TimedUser::TimedUser(int inputScale, Measures& measures) : scale(inputScale), measures_(measures) {
    setOperatorName("First Examiner");
    QObject::connect(&window.workbench(), &Workbench::problem, &window,
                     [this](const QString& text) { lastProblem_ = text; });
}

void TimedUser::finish(const Condition& done) const {
    const auto holds = [&] {
        try {
            return !done || done();
        } catch (const std::runtime_error&) {
            return false; // a control that is not on show yet
        }
    };
    if (!runUntilDone(holds))
        fail("it did not come to its end. " + lastProblem_);
}

void TimedUser::time(const QString& feature, Larger larger, const Action& action, const Condition& done) {
    if (larger == Larger::Nothing && scale > 1)
        return;
    Measure& measure = measures_.emplace_back(Measure{feature, larger, {0, 0}, 0, {0, 0}, "unfinished"});
    lastProblem_.clear();
    resetPeakBytes();
    HoldMeter meter;
    const Stopwatch watch;
    action();
    finish(done);
    measure.time = watch.elapsed();
    runUntilAtRest();
    measure.hold = meter.longest();
    measure.peakBytes = peakBytes();
    measure.problem.clear();
}

void TimedUser::prepare(const Action& action, const Condition& done) {
    action();
    finish(done);
    runUntilAtRest();
}

void TimedUser::timeWriting(const QString& feature, Larger larger, const QString& entry,
                            const QString& file) {
    const auto ask = [&] {
        answerWith(input(file));
        chooseFromMenu(entry);
    };
    time(feature, larger, ask, [&] { return QFileInfo::exists(file); });
}

QString TimedUser::input(const QString& name) {
    return QFileInfo(name).absoluteFilePath();
}

void TimedUser::openCase(const QString& name, const QString& view) {
    prepare(dropping(name), saying("Subjects: "));
    prepare(choosing(view));
}

void TimedUser::makeCase() {
    prepare([this] { window.cases().create(casePath()); }, [this] { return viewName() == u"Enrol"; });
}

TimedUser::Action TimedUser::choosing(const QString& entry) const {
    return [this, entry] { chooseFromMenu(entry); };
}

TimedUser::Action TimedUser::pressing(int key, Qt::KeyboardModifiers modifiers, int times) {
    return [=] {
        for (int count = 0; count < times; ++count) {
            press(key, modifiers);
            runUntilDone();
        }
    };
}

TimedUser::Action TimedUser::dropping(const QString& name) {
    return [this, name] { drop({input(name)}); };
}

TimedUser::Condition TimedUser::saying(const QString& text) const {
    return [this, text] { return says(text); };
}

TimedUser::Condition TimedUser::showing(const QString& canvas) const {
    return [this, canvas] { return shows(canvas); };
}

void TimedUser::awaitDialog() {
    const auto asked = [] {
        const QWidget* dialog = QApplication::activeModalWidget();
        return dialog && dialog->windowHandle() == QGuiApplication::focusWindow();
    };
    if (!runUntilDone(asked))
        fail("no dialog opened");
}

void TimedUser::closeOthers() {
    for (QWidget* other : QApplication::topLevelWidgets())
        if (other != &window && other->isVisible())
            other->close();
    window.activateWindow();
    finish([this] { return QGuiApplication::focusWindow() == window.windowHandle(); });
}

} // namespace whorl::bench
