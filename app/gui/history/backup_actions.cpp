#include "app/gui/history/backup_actions.h"

#include "app/gui/common/prompts.h"
#include "engine/workflows/evidence/backup.h"
#include "widgets/style/actions.h"

#include <QDate>
#include <QFileInfo>
#include <QWidget>

namespace whorl {

BackupActions::BackupActions(Workbench& workbench, QWidget* window)
    : QObject(window),
      workbench_(workbench),
      actions_{makeAction(this, tr("&Back up the case"), Qt::CTRL | Qt::SHIFT | Qt::Key_B),
               makeAction(this, tr("Back up the case &to…"))} {
    workbench.watch(copying_, tr("Backing up"));
    connect(actions_[0], &QAction::triggered, this, [this] { backUp({}, Overwrite::No); });
    connect(actions_[1], &QAction::triggered, this, [this, window] {
        const QString name = QStringLiteral("%1-%2.whorl")
                                 .arg(QFileInfo(workbench_.casePath()).completeBaseName(),
                                      QDate::currentDate().toString(Qt::ISODate));
        const QString copy =
            Prompts::saveFile(window, tr("Back up the case"), name, {tr("Whorl cases (*.whorl)")});
        if (!copy.isEmpty())
            backUp(copy, Overwrite::Yes);
    });
    connect(&workbench, &Workbench::caseSwitched, this, &BackupActions::enableActions);
    connect(&copying_, &Task::finished, this, &BackupActions::enableActions);
    enableActions();
}

void BackupActions::backUp(const QString& copy, Overwrite overwrite) {
    copying_.start(
        [path = workbench_.casePath(), copy, overwrite](const Job& job) {
            Case source(path);
            return backUpCase(source, copy, overwrite, job);
        },
        [this](const Backup& backup) {
            if (backup.check.damage.isEmpty())
                emit workbench_.news(tr("Backed up to %1, and the copy is whole.").arg(backup.path));
            else
                emit workbench_.problem(tr("Backed up to %1, which is damaged (%2). Keep the earlier "
                                           "backups, and check the case.")
                                            .arg(backup.path, backup.check.damage.front()));
            emit workbench_.caseChanged();
        });
    enableActions();
}

void BackupActions::enableActions() {
    for (QAction* action : actions_)
        action->setEnabled(workbench_.hasCase() && !copying_.running());
}

} // namespace whorl
