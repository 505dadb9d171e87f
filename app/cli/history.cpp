#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/workflows/wording.h"

namespace whorl::cli {

class HistoryCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(HistoryCommand)

    void declare(Options& options) override {
        options.describe(tr("Show a case's audit trail, oldest first"),
                         QStringLiteral("history lab.whorl --last 20"));
        options.casePath(path_);
        options.integer("--last", last_, 1, INT_MAX, tr("Only the newest entries"));
    }

    void run(Console& console) override {
        std::vector<AuditEntry> entries = listAudit(Case(path_), last_);
        std::ranges::reverse(entries);
        QList<QStringList> table{{tr("Entry"), tr("Time"), tr("Operator"), tr("What")}};
        for (const AuditEntry& entry : entries) {
            if (console.json())
                console.print({{"entry", qint64{entry.number}},
                               {"time", timeText(entry.time)},
                               {"operator", entry.operatorName},
                               {"account", entry.account},
                               {"host", entry.host},
                               {"action", entry.event.action},
                               {"text", describe(entry)},
                               {"hash", toHex(entry.hash)}});
            else
                table.append({QString::number(entry.number), timeText(entry.time), entry.operatorName,
                              describe(entry)});
        }
        if (!console.json())
            console.printTable(table);
    }

    QString path_;
    int last_ = -1;
};

WHORL_COMMAND("history", HistoryCommand)

} // namespace whorl::cli
