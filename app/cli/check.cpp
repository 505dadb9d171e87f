#include "engine/workflows/check.h"
#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"

#include <QJsonArray>

namespace whorl::cli {

class CheckCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

    void declare(Options& options) override {
        options.describe(tr("Check a case's structure, every hash and the audit chain"),
                         QStringLiteral("check lab.whorl"));
        options.casePath(path_);
        options
            .text("--head", head_,
                  tr("A head from an earlier check or report, which the chain must still hold"))
            .valueName("HASH");
    }

    void run(Console& console) override {
        const CheckReport report = checkCase(Case(path_), console.job(), head_);
        for (const QString& damage : report.damage)
            console.fail(QStringLiteral("%1: %2").arg(path_, damage));
        if (console.json()) {
            console.print({{"whole", report.damage.isEmpty()},
                           {"originals", qint64{report.originals}},
                           {"templates", qint64{report.templates}},
                           {"audit_entries", qint64{report.auditEntries}},
                           {"audit_head", report.auditHead},
                           {"recorded_entry", idToJson(report.recordedEntry)},
                           {"damage", QJsonArray::fromStringList(report.damage)}});
        } else if (report.damage.isEmpty()) {
            console.print(tr("The case is whole: %1 originals, %2 templates, %3 audit entries")
                              .arg(report.originals)
                              .arg(report.templates)
                              .arg(report.auditEntries));
            console.print(tr("Audit chain head: %1").arg(report.auditHead));
            if (report.recordedEntry != 0)
                console.print(
                    tr("The recorded hash is that of entry %1, so the history up to there is unchanged")
                        .arg(report.recordedEntry));
        } else {
            console.print(tr("The case is damaged. Keep it as it is, and go on from a backup."));
        }
    }

    QString path_;
    QString head_;
};

WHORL_COMMAND("check", CheckCommand)

} // namespace whorl::cli
