#include "app/cli/framework/command.h"
#include "engine/workflows/cards/ownership.h"

namespace whorl::cli {

class MergeCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(MergeCommand)

    void declare(Options& options) override {
        options.describe(tr("Make two subjects who are one person into one"),
                         QStringLiteral("merge lab.whorl 008 --into 007"));
        options.casePath(path_);
        options.text("ID", merged_, tr("The subject whose samples and details move")).required();
        options.text("--into", survivor_, tr("The subject who stays")).valueName("ID").required();
        options.flag("--same-person", samePerson_, tr("Even if their prints are clearly unlike"));
    }

    void run(Console& console) override {
        Case target(path_);
        const int moved = mergeSubjects(target, merged_, survivor_, samePerson_);
        if (console.json())
            console.print({{"subject", survivor_}, {"merged", merged_}, {"moved", moved}});
        else
            console.print(
                tr("Merged %1 into %2; samples moved: %3").arg(merged_, survivor_, QString::number(moved)));
    }

    QString path_;
    QString merged_;
    QString survivor_;
    bool samePerson_ = false;
};

WHORL_COMMAND("merge", MergeCommand)

} // namespace whorl::cli
