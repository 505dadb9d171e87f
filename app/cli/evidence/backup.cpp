#include "engine/workflows/evidence/backup.h"
#include "app/cli/framework/command.h"

namespace whorl::cli {

class BackupCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(BackupCommand)

    void declare(Options& options) override {
        options.describe(tr("Copy a case, even while it is in use, and check the copy"),
                         QStringLiteral("backup lab.whorl /media/safe/lab-january.whorl"));
        options.casePath(path_);
        options.text("OUT", copy_, tr("The copy, or a folder for it; beside the case if not given"));
        options.force(overwrite_);
    }

    void run(Console& console) override {
        Case source(path_);
        const Backup backup = backUpCase(source, copy_, overwrite_, console.job());
        for (const QString& damage : backup.check.damage)
            console.fail(QStringLiteral("%1: %2").arg(backup.path, damage));
        if (console.json())
            console.print({{"file", backup.path},
                           {"whole", backup.check.damage.isEmpty()},
                           {"audit_head", backup.check.auditHead}});
        else if (backup.check.damage.isEmpty())
            console.print(tr("Backed up to %1, which is whole. Audit chain head: %2")
                              .arg(backup.path, backup.check.auditHead));
        else
            console.print(
                tr("Backed up to %1, which is damaged. Keep the earlier backups, and check the case.")
                    .arg(backup.path));
    }

    QString path_;
    QString copy_;
    Overwrite overwrite_ = Overwrite::No;
};

WHORL_COMMAND("backup", BackupCommand)

} // namespace whorl::cli
