#include "app/cli/framework/command.h"
#include "engine/workflows/cards/ownership.h"

namespace whorl::cli {

class MoveCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(MoveCommand)

    void declare(Options& options) override {
        options.describe(tr("Give a sample, with the rest of its card or file, to another subject"),
                         QStringLiteral("move lab.whorl --sample 12 --to 008"));
        options.casePath(path_);
        options.integer("--sample", sample_, 1, INT_MAX, tr("Its number, as `list` shows it")).required();
        options.text("--to", subject_, tr("Whose it is; a new ID adds a subject")).valueName("ID").required();
        options.flag("--same-person", samePerson_, tr("Even if it is clearly unlike that subject's prints"));
    }

    void run(Console& console) override {
        Case target(path_);
        const int moved = moveSample(target, sample_, subject_, samePerson_);
        if (console.json())
            console.print({{"subject", subject_}, {"moved", moved}});
        else
            console.print(tr("Samples moved to %1: %2").arg(subject_, QString::number(moved)));
    }

    QString path_;
    QString subject_;
    int sample_ = 0;
    bool samePerson_ = false;
};

WHORL_COMMAND("move", MoveCommand)

} // namespace whorl::cli
