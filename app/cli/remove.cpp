#include "app/cli/framework/command.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/removal.h"

#include <QJsonArray>

namespace whorl::cli {

class RemoveCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(RemoveCommand)

    void declare(Options& options) override {
        options.describe(tr("Erase a subject, a sample or a mark from a case, for good"),
                         QStringLiteral("remove lab.whorl --subject 007"));
        options.casePath(path_);
        const Option subject =
            options.text("--subject", subject_, tr("With all their samples and details")).valueName("ID");
        const Option sample =
            options.integer("--sample", sample_, 1, INT_MAX, tr("By its number in `list`")).excludes(subject);
        options.text("--mark", mark_, tr("By its ID in `list --marks`"))
            .valueName("ID")
            .excludes(subject)
            .excludes(sample);
    }

    void run(Console& console) override {
        if (subject_.isEmpty() && mark_.isEmpty() && sample_ == 0)
            throw UsageError(tr("give the --subject, --sample or --mark to remove"));
        Case target(path_);
        finishInterruptedRemoval(target);
        const Removal removal =
            !subject_.isEmpty()
                ? removeSubject(target, requireSubject(target, subject_).id)
                : removeSample(target, sample_ != 0 ? sample_ : requireMark(target, mark_).id);
        console.warn(removal.warnings);
        if (console.json())
            console.print(QJsonObject{{"removed", removal.samples},
                                      {"warnings", QJsonArray::fromStringList(removal.warnings)}});
        else
            console.print(tr("Samples removed: %1").arg(removal.samples));
    }

    QString path_;
    QString subject_;
    QString mark_;
    int sample_ = 0;
};

WHORL_COMMAND("remove", RemoveCommand)

} // namespace whorl::cli
