#pragma once

#include "tests/app/gui/examine/bench_driver.h"
#include "tests/benchmarks/features/feature.h"

namespace whorl::bench {

/// A user at the window, in a WorkFolder that is the current folder.
class TimedUser : public test::BenchDriver {
public:
    using Action = std::function<void()>;
    using Condition = std::function<bool()>;

    TimedUser(int scale, Measures& measures);

    const int scale;

    /// Times `action` until the window has done all that it started, and `done` holds; throws if it never
    /// does. Holds count until the window is at rest.
    void time(const QString& feature, Larger larger, const Action& action, const Condition& done = {});
    /// The same, untimed.
    void prepare(const Action& action, const Condition& done = {});
    /// Times a menu entry, until the file that it asks for is written.
    void timeWriting(const QString& feature, Larger larger, const QString& entry, const QString& file);

    static QString input(const QString& name);
    void openCase(const QString& name, const QString& view);
    void makeCase();

    Action choosing(const QString& entry) const;
    static Action pressing(int key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
    Action dropping(const QString& name);
    Condition saying(const QString& text) const;
    Condition showing(const QString& canvas) const;
    /// Waits until a dialog has the keyboard.
    static void awaitDialog();
    /// Closes every other window, and gives the keyboard back to the main one.
    void closeOthers();

private:
    void finish(const Condition& done) const;

    Measures& measures_;
    QString lastProblem_;
};

} // namespace whorl::bench
