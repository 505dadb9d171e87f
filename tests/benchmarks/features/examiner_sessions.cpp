#include "engine/workflows/examination/step_catalogue.h"
#include "tests/benchmarks/features/sessions.h"
#include "tests/benchmarks/features/timed_user.h"

#include <QLineEdit>

// What an examiner does.
namespace whorl::bench {
namespace {

/// Presses a key that opens a dialog, and types the answer.
TimedUser::Action answering(TimedUser& user, int key, Qt::KeyboardModifiers modifiers, const QString& text) {
    return [=, &user] {
        user.press(key, modifiers);
        user.answer(text);
    };
}

void analysePhotograph(TimedUser& user) {
    user.prepare([&] { user.window.workbench().setInvestigation("another"); },
                 user.saying("Drop photographs"));
    const auto add = [&] {
        user.drop({user.input("photograph.jpg")});
        user.answer("AB/1");
    };
    const auto studied = [&] {
        return user.shows("Mark") && !user.canvas("Mark").scene()->features.minutiae.empty();
    };
    user.time("add a photograph", Larger::Pixels, add, studied);
    user.time("show the photograph", Larger::Pixels, user.pressing(Qt::Key_F7), user.showing("Photograph"));
    user.time("show the analysis", Larger::Pixels, user.pressing(Qt::Key_F8), studied);
    for (const StepDescription& step : stepCatalogue()) {
        const auto replaceStep = [&] {
            user.press(Qt::Key_Z, Qt::ControlModifier);
            user.chooseFromMenu("Add step: " + step.name);
        };
        user.time("step: " + step.name.toLower(), Larger::Pixels, replaceStep, user.showing("Mark"));
    }
    user.time("accept all minutiae", Larger::Pixels, user.choosing("Accept all automatic"),
              user.saying(" 0 automatic"));
    user.time("mark a minutia", Larger::Pixels,
              [&] { user.dragAlong("Mark", {{40, 40}, {50, 50}, {70, 60}}); });
    user.timeWriting("save the enhanced image", Larger::Pixels, "Save the enhanced image…", "enhanced.png");
    user.time("freeze", Larger::Pixels, user.pressing(Qt::Key_Return, Qt::ControlModifier),
              user.saying(" · Of value"));
    user.time("search the whole photograph", Larger::BatchAndCase, answering(user, Qt::Key_R, {}, {}),
              user.showing("Known print"));
    const auto remove = [&] {
        user.whenAsked([&] { user.clickButton("Remove mark"); });
        user.chooseFromMenu("Remove this mark…");
    };
    user.time("remove the mark", Larger::Case, remove, user.saying("Operator: "));
}

void compareAndConclude(TimedUser& user) {
    const auto known = user.showing("Known print");
    user.time("open a comparison", Larger::Batch, user.pressing(Qt::Key_F9), user.saying("M2 · Of value"));
    user.time("name a person", Larger::Case,
              answering(user, Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier, "P2"), known);
    user.time("step through 5 prints", Larger::Batch, user.pressing(Qt::Key_J, {}, 5), known);
    user.time("search", Larger::Case, answering(user, Qt::Key_R, {}, {}),
              [&] { return known() && user.says("P1 · "); });
    user.time("suggest pairs", Larger::Batch, user.pressing(Qt::Key_W), user.saying("Pairs: "));
    user.time("overlay the two, and back", Larger::IdleCase, user.pressing(Qt::Key_B, {}, 2));
    user.time("conclude", Larger::Batch, answering(user, Qt::Key_9, {}, "Agree"),
              user.saying("Awaits verification"));
    user.time("hand over", Larger::Batch, answering(user, Qt::Key_R, Qt::ControlModifier, "Second Examiner"),
              [&] { return known() && user.says("Operator: Second Examiner"); });
    user.time("verify", Larger::Batch, answering(user, Qt::Key_9, {}, "Agree"), user.saying("Verified by"));
}

} // namespace

void workSearch(TimedUser& user) {
    user.openCase("case.whorl", "Search");
    const auto found = [&] { return user.says("Candidate 1: ") && user.shows("Candidate"); };
    const auto againWith = [&](const char* entry) {
        return [&user, entry] {
            user.chooseFromMenu(entry);
            user.press(Qt::Key_F5);
        };
    };
    user.time("a print", Larger::Case, user.dropping("probe.png"), found);
    user.time("again", Larger::Case, user.pressing(Qt::Key_F5), found);
    user.time("step through 5 candidates", Larger::IdleCase, user.pressing(Qt::Key_J, {}, 5),
              user.saying("Candidate 6: "));
    user.time("by hashing, which is built first", Larger::Case, againWith("Hashing"), found);
    user.time("everything", Larger::Case, user.choosing("Search everything"), found);
    user.chooseFromMenu("Automatic");
    user.time("a manifest", Larger::BatchAndCase, user.dropping("probes.csv"), found);
    const auto asMark = [&] {
        user.chooseFromMenu("The query is a mark");
        user.drop({user.input("mark.png")});
    };
    user.time("a mark", Larger::Case, asMark, found);
    user.chooseFromMenu("The query is a mark");
    user.time("an eye", Larger::Case, user.dropping("eye.png"), found);
    user.time("by SIFT", Larger::Case, againWith("SIFT key points"), found);
    user.time("iris colours", Larger::Case, user.choosing("Iris colours"));
    const auto together = [&] {
        user.drop({user.input("probe.png"), user.input("eye.png")});
        user.awaitDialog();
        user.clickButton("Search as one person");
        user.closeOthers();
    };
    user.time("a print and an eye together", Larger::Case, together, found);
    user.time("list marks and queries", Larger::Case, user.choosing("Marks and queries in the case"));
    const auto reopen = [&] {
        user.chooseFromMenu("Saved searches");
        user.clickRow(user.named<QAbstractItemView>("Saved searches"), 4);
        user.press(Qt::Key_Return);
    };
    user.time("reopen a saved search", Larger::Case, reopen,
              [&] { return found() && user.says("Searched "); });
}

void workExamination(TimedUser& user) {
    user.openCase("case.whorl", "Gallery");
    user.time("overview of the marks", Larger::Batch, user.choosing("Examine"),
              [&] { return user.named<QAbstractItemView>("Marks and people").model()->rowCount() > 3; });
    compareAndConclude(user);
    user.timeWriting("report", Larger::Batch, "Report of the investigation…", "report.pdf");
    user.timeWriting("court chart", Larger::Batch, "Court chart of this mark…", "chart.pdf");
    user.timeWriting("true size", Larger::Batch, "This mark at true size…", "true-size.pdf");
    user.time("inbox", Larger::Case, user.pressing(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier),
              [&] { return user.named<QAbstractItemView>("Hits").model()->rowCount() > 0; });
    user.closeOthers();
    analysePhotograph(user);
}

void workHistory(TimedUser& user) {
    user.openCase("case.whorl", "History");
    user.time("scroll 3 times to the end", Larger::Case, user.pressing(Qt::Key_End, {}, 3));
    user.timeWriting("export as CSV", Larger::Case, "Export these entries…", "history.csv");
    const auto find = [&] {
        user.click(user.named<QLineEdit>("Find in the history"));
        user.type("P2_");
    };
    user.time("find", Larger::Case, find,
              [&] { return user.named<QAbstractItemView>("Audit trail").model()->rowCount() < 100; });
    user.time("check the case", Larger::Case, user.choosing("Check case"), user.saying("The case was whole"));
    user.timeWriting("back up", Larger::Case, "Back up the case to…", "copy.whorl");
}

} // namespace whorl::bench
