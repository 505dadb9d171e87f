#include "app/cli/framework/command.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/removal.h"
#include "engine/workflows/template_update.h"

namespace whorl::cli {

class UpdateCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(UpdateCommand)

    void declare(Options& options) override {
        options.describe(tr("Make old or damaged templates and indexes again"),
                         QStringLiteral("update lab.whorl"));
        options.casePath(path_);
    }

    void run(Console& console) override {
        Case target(path_);
        finishInterruptedRemoval(target);
        console.fail(updateTemplates(target, console.job()));
        console.fail(repairTemplates(target, console.job()));
        repairIndexes(target, console.job());
        const qint64 outdated = countOutdatedTemplates(target);
        if (console.json())
            console.print(QJsonObject{{"outdated", outdated}});
        else if (outdated == 0)
            console.print(tr("The templates are up to date"));
    }

    QString path_;
};

WHORL_COMMAND("update", UpdateCommand)

} // namespace whorl::cli
