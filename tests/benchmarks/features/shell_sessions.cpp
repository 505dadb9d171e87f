#include "tests/benchmarks/features/sessions.h"
#include "tests/benchmarks/features/timed_user.h"

#include <QAction>
#include <QFileInfo>
#include <QToolBar>

// What belongs to no one view.
namespace whorl::bench {

void workShell(TimedUser& user) {
    user.time("open a case", Larger::Case, user.dropping("case.whorl"), user.saying("Subjects: "));
    for (QAction* view : user.window.findChild<QToolBar*>("rail")->actions()) {
        const QString name = view->text().remove(u'&');
        user.time(
            "switch to " + name, Larger::Case, [&] { view->trigger(); },
            [&] { return user.viewName() == name; });
    }
    user.time("dark theme", Larger::IdleCase, user.choosing("Dark theme"));
    user.time("help", Larger::Nothing, user.pressing(Qt::Key_F1));
    user.closeOthers();
    user.time("close the case", Larger::IdleCase, user.choosing("Close case"),
              [&] { return !user.window.workbench().hasCase(); });
    const auto create = [&] {
        user.answerWith(user.casePath());
        user.chooseFromMenu("New case…");
    };
    user.time("new case", Larger::Nothing, create, [&] { return user.viewName() == u"Enrol"; });
    user.time("make and open the demo", Larger::Nothing, user.choosing("Open the demo case"),
              user.saying("Candidate 1: "));
}

void workTools(TimedUser& user) {
    const auto opening = [&](const char* entry, const char* file) {
        return [&user, entry, file] {
            user.answerWith(user.input(file));
            user.chooseFromMenu(entry);
        };
    };
    user.time("look at a photograph", Larger::Pixels, opening("Look at an image…", "photograph.jpg"),
              user.showing("Print"));
    user.closeOthers();
    user.time("look at an ANSI/NIST file", Larger::Batch, opening("Look at an ANSI/NIST file…", "person.an2"),
              user.showing("Print"));
    const auto unpack = [&] {
        user.answerWith(user.input("study"));
        user.clickButton("Unpack…");
    };
    user.time("unpack it", Larger::Batch, unpack, user.saying("Files written to"));
    user.closeOthers();
    user.time("open an image to convert", Larger::Pixels,
              opening("Convert or compress an image…", "photograph.jpg"), user.saying("1000 ppi"));
    const auto save = [&] {
        user.answerWith(user.input("out.png"));
        user.clickButton("Save as…");
    };
    user.time("save it as PNG", Larger::Pixels, save, [] { return QFileInfo::exists("out.png"); });
}

void workCanvas(TimedUser& user) {
    const auto compare = [&] {
        user.whenAsked([&] {
            user.type(user.input("print.png"));
            user.answerWith(user.input("known.png"));
            user.press(Qt::Key_Return);
        });
        user.chooseFromMenu("Compare two files…");
    };
    user.time("compare two files", Larger::Pixels, compare, user.saying("Known: known.png"));
    user.prepare(
        [&] { user.click(user.canvas("Query")); },
        [&] { return user.canvas("Query").scene()->detail && user.canvas("Candidate").scene()->detail; });
    const auto pan = user.pressing(Qt::Key_Left, {}, 4);
    user.time("pan 4 steps", Larger::Pixels, pan);
    const auto toggle = [&](std::string_view keys) {
        for (const char key : keys)
            user.pressing(key)();
    };
    user.time("zoom, turn, mirror, invert and fit", Larger::Pixels, [&] { toggle("1+.XIIXU0"); });
    user.time("each overlay on and off", Larger::Pixels, [&] { toggle("FFQQEESSNNLLOO"); });
    user.time("all overlays on", Larger::Pixels, [&] { toggle("FQESNLO"); });
    user.time("pan 4 steps with them all", Larger::Pixels, pan);
    user.time("zoom in with them all", Larger::Pixels, user.pressing(Qt::Key_Plus, {}, 8));
}

} // namespace whorl::bench
