#include "tests/benchmarks/features/sessions.h"
#include "tests/benchmarks/features/timed_user.h"
#include "tests/benchmarks/watching/hold_meter.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

// What an analyst does.
namespace whorl::bench {
namespace {

void timeFigures(TimedUser& user, Larger larger) {
    auto& list = user.named<QListWidget>("Plots and tables");
    const auto showEach = [&] {
        for (int row = 0; row < list.count(); ++row)
            if (list.item(row)->flags().testFlag(Qt::ItemIsEnabled)) {
                list.setCurrentRow(row);
                runUntilDone();
            }
    };
    user.time("show every table and plot", larger, showEach);
    QDir().mkdir("figures");
    const auto exportAll = [&] {
        user.answerWith(user.input("figures"));
        user.chooseFromMenu("Export all figures…");
    };
    user.time("export them all", larger, exportAll,
              [] { return !QDir("figures").entryList({"*.pdf"}).isEmpty(); });
}

} // namespace

void workCompression(TimedUser& user) {
    user.openCase("person.whorl", "Compression");
    user.time("five codecs on a print", Larger::Pixels, user.dropping("print.png"),
              user.saying("Sparse · 15:1"));
    user.time("another ratio", Larger::Nothing, user.pressing(Qt::Key_BracketRight),
              user.saying("Sparse · 20:1"));
    user.time(
        "the atoms of a patch", Larger::Pixels, [&] { user.click(user.canvas("Sparse")); },
        user.saying("Sparse, patch at"));
    user.time("pan 4 steps", Larger::Pixels, user.pressing(Qt::Key_Left, {}, 4));
    user.time("wipe", Larger::Pixels, user.choosing("Wipe"));
    user.time("amplified difference", Larger::Pixels, user.choosing("Amplified difference"));
    const auto study = [&] {
        user.drop({user.input("study")});
        user.named<QLineEdit>("Ratios").setText("15");
        user.clickButton("Start the study");
        user.closeOthers();
    };
    user.time("a study at one ratio", Larger::Batch, study, user.saying("Images: "));
    timeFigures(user, Larger::Batch);
    const auto train = [&] {
        user.chooseFromMenu("Train a dictionary…");
        user.named<QSpinBox>("Atoms").setValue(256);
        user.named<QSpinBox>("Training patches").setValue(1000 * user.scale);
        user.named<QSpinBox>("Iterations").setValue(3);
        user.clickButton("Train");
    };
    user.window.workbench().setCase({}, false);
    user.openCase("person.whorl", "Compression");
    user.time("train a dictionary", Larger::Batch, train, user.saying("Now in use: "));
}

void workEvaluation(TimedUser& user) {
    user.prepare(user.choosing("Evaluate"));
    const auto evaluate = [&] {
        user.drop({user.input("gallery.csv"), user.input("probes.csv")});
        user.answer({});
    };
    user.time("prints, with every index", Larger::BatchAndCase, evaluate, user.saying("Probes: "));
    timeFigures(user, Larger::BatchAndCase);
    const auto openPair = [&] {
        auto& list = user.named<QListWidget>("Plots and tables");
        list.setCurrentItem(list.findItems("Every search", Qt::MatchStartsWith).value(0));
        user.clickRow(user.named<QAbstractItemView>("Table of figures"), 0);
    };
    user.time("open a pair", Larger::Batch, openPair, user.showing("Candidate"));
}

} // namespace whorl::bench
