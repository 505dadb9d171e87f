#include "engine/workflows/demo.h"
#include "app/cli/framework/command.h"
#include "engine/storage/samples.h"

namespace whorl::cli {

class DemoCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(DemoCommand)

    void declare(Options& options) override {
        options.describe(tr("Make a case of generated people, with prints and marks to search"),
                         QStringLiteral("demo demo.whorl --distractors 10000"));
        options.casePath(path_);
        options.integer("--people", demo_.people, 0, 10'000, tr("How many, with ten fingers each (4)"));
        options.integer("--cards", demo_.cards, 0, 1000,
                        tr("This many more people, each from a card (2, or --people if that is less)"));
        options.integer("--distractors", distractors_, 0, 10'000'000,
                        tr("This many more fingers, without images"));
        options.force(demo_.overwrite);
    }

    void run(Console& console) override {
        demo_.distractors = distractors_;
        if (demo_.cards < 0)
            demo_.cards = std::min(2, demo_.people);
        createDemoCase(path_, demo_, console.job());
        const Case made(path_);
        const qint64 prints = countSamples(made, SampleRole::Known);
        const qint64 queries = countSamples(made, SampleRole::Query);
        const qint64 marks = countSamples(made, SampleRole::Mark);
        if (console.json()) {
            console.print({{"case", path_},
                           {"generated", true},
                           {"prints", prints},
                           {"cards", demo_.cards},
                           {"queries", queries},
                           {"marks", marks}});
            return;
        }
        console.print(
            tr("%1: %2 generated prints enrolled, with %3 more and %4 marks to search")
                .arg(path_, QString::number(prints), QString::number(queries), QString::number(marks)));
        if (marks > 0)
            console.print(tr("Try: whorl-cli search %1 --stored M1").arg(path_));
    }

    QString path_;
    DemoOptions demo_{.cards = -1};
    int distractors_ = 0;
};

WHORL_COMMAND("demo", DemoCommand)

} // namespace whorl::cli
