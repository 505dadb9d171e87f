#include "engine/storage/subjects.h"
#include "tests/benchmarks/features/sessions.h"
#include "tests/benchmarks/features/timed_user.h"
#include "tests/benchmarks/watching/hold_meter.h"
#include "widgets/lists/print_list.h"

#include <QFileInfo>

// What lab staff do.
namespace whorl::bench {
namespace {

std::int64_t subjectsInOpenCase(TimedUser& user) {
    return countSubjects(Case(user.window.workbench().casePath()));
}

/// Chooses an entry that asks for consent, and gives it.
TimedUser::Action consenting(TimedUser& user, const QString& entry, const QString& verb) {
    return [&user, entry, verb] {
        user.whenAsked([&user, verb] { user.clickButton(verb); });
        user.chooseFromMenu(entry);
    };
}

void changeSubjects(TimedUser& user) {
    const auto edit = [&] {
        user.chooseFromMenu("Edit details…");
        user.awaitDialog();
        user.type("Generated");
        user.clickButton("Save");
        user.closeOthers();
    };
    user.time("edit details", Larger::Case, edit);
    const std::int64_t subjects = subjectsInOpenCase(user);
    const auto changedBy = [&](int change) {
        return [&, change] { return subjectsInOpenCase(user) == subjects + change; };
    };
    const auto handing = [&](const char* entry, const char* to) {
        return [&user, entry, to] {
            user.chooseFromMenu(entry);
            user.answer(to);
        };
    };
    user.time("move a print", Larger::Case, handing("Move to another subject…", "P1b"), changedBy(1));
    user.time("merge two subjects", Larger::Case, handing("Merge into another subject…", "P1b"),
              changedBy(0));
    user.time("remove a print", Larger::Case, consenting(user, "Remove print…", "Remove print"));
    user.time("remove a subject", Larger::Case, consenting(user, "Remove subject…", "Remove subject"),
              changedBy(-1));
}

} // namespace

void workEnrolment(TimedUser& user) {
    user.makeCase();
    const auto enrol = user.pressing(Qt::Key_Return, Qt::ControlModifier);
    const auto enrolled = [&](int count) {
        return user.saying(QStringLiteral("%1 enrolled").arg(count * user.scale));
    };
    user.time("read a manifest's prints", Larger::Batch, user.dropping("gallery.csv"), user.showing("Print"));
    user.time("step through 5", Larger::Batch, user.pressing(Qt::Key_Down, {}, 5));
    user.time("enrol them", Larger::Batch, enrol, enrolled(20));
    user.time("clear the queue", Larger::Batch, user.choosing("Clear enrolled"),
              user.saying("Drop prints here"));
    user.time("read a manifest's eyes", Larger::Batch, user.dropping("eyes.csv"), user.showing("Print"));
    user.time("enrol those", Larger::Batch, enrol, enrolled(5));
    const auto byNames = [&] {
        user.answerWith(user.input("probes"));
        user.chooseFromMenu("Add a folder by file names…");
        runUntilDone(user.saying(QStringLiteral("Files that fit: %1").arg(5 * user.scale)));
        user.clickButton("Add to the queue");
    };
    user.time("add a folder by file names", Larger::Batch, byNames);
}

void workCards(TimedUser& user) {
    user.makeCase();
    user.time("read a stack of cards", Larger::Batch, user.dropping("cards.csv"),
              user.showing("The card's prints"));
    const auto nudge = [&] {
        user.press(Qt::Key_Down, Qt::ControlModifier);
        user.press(Qt::Key_Right, Qt::AltModifier);
    };
    user.time("move a box", Larger::Batch, nudge);
    user.time("next card", Larger::Batch, user.choosing("Next card"), user.showing("The card's prints"));
    user.time("open the layout editor", Larger::Batch, user.choosing("Draw a layout on this page…"),
              user.showing("The page"));
    user.closeOthers();
    user.time("enrol the clean cards", Larger::Batch, user.choosing("Enrol the clean cards"),
              [&] { return subjectsInOpenCase(user) > 0; });
    user.time("show them in the Gallery", Larger::Case, user.choosing("Gallery"), user.showing("Print"));
    user.time("show a print on its card", Larger::IdleCase, user.choosing("Show the print on its card"));
    user.closeOthers();
    user.timeWriting("print as a card", Larger::IdleCase, "Print as a card at 1:1…", "card.pdf");
}

void workGallery(TimedUser& user) {
    user.openCase("case.whorl", "Gallery");
    user.time("scroll to the end", Larger::Case, user.pressing(Qt::Key_End, {}, 3));
    const auto filter = [&] {
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type("P1");
    };
    user.time("filter", Larger::Case, filter, [&] { return user.says("Matching: ") && user.shows("Print"); });
    auto& prints = user.named<PrintList>("The subject's prints");
    user.time(
        "show another print", Larger::IdleCase, [&] { prints.setCurrentEntry(1); }, user.showing("Print"));
    user.timeWriting("export features", Larger::IdleCase, "Export features…", "features.json");
    user.timeWriting("prints at true size", Larger::Case, "Subject's prints at true size…", "true-size.pdf");
    const auto send = [&] {
        user.chooseFromMenu("Export subject…");
        user.awaitDialog();
        for (const char* code : {"CAR", "XX1", "XX2"}) {
            user.type(code);
            user.press(Qt::Key_Tab);
        }
        user.answerWith(user.input("out.an2"));
        user.press(Qt::Key_Return);
    };
    user.time("export as ANSI/NIST", Larger::Case, send, [] { return QFileInfo::exists("out.an2"); });
    user.prepare([&] { prints.setCurrentEntry(10); });
    user.time("open an iris's outline", Larger::IdleCase, user.choosing("Correct the iris's outline…"),
              user.showing("Eye"));
    const auto correct = [&] {
        QTest::keyClick(&user.named<QWidget>("Pupil radius"), Qt::Key_Up);
        runUntilDone();
        user.clickButton("Use this outline");
        user.closeOthers();
    };
    user.time("correct it", Larger::Case, correct);
    changeSubjects(user);
}

} // namespace whorl::bench
