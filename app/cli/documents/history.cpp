#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/formats/manifest/typed_date.h"
#include "engine/workflows/documents/history_export.h"
#include "engine/workflows/wording.h"

namespace whorl::cli {

class HistoryCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(HistoryCommand)

    void declare(Options& options) override {
        options.describe(tr("Show or export a case's audit trail, oldest first"),
                         QStringLiteral("history lab.whorl --from 2027-01-01 --mark M3 --output M3.pdf"));
        options.casePath(path_);
        options.integer("--last", last_, 1, INT_MAX, tr("Only the newest entries"));
        options.text("--find", filter_.text, tr("Only entries with these words, or this hash"))
            .valueName("TEXT");
        declareDay(options, "--from", filter_.from, tr("Only from this day on, in UTC"));
        declareDay(options, "--to", filter_.to, tr("Only up to the end of this day"));
        options.text("--operator", filter_.operatorName, tr("Only what this operator did")).valueName("NAME");
        options.text("--action", filter_.action, tr("Only this kind: enrol, search, export…"))
            .valueName("WORD");
        options.text("--subject", filter_.subject, tr("Only what concerns this subject")).valueName("ID");
        options.text("--mark", filter_.mark, tr("Only what concerns this mark")).valueName("ID");
        options.text("--investigation", filter_.investigation, tr("Only what concerns this investigation"))
            .valueName("ID");
        options.text("--output", output_, tr("Write them to a .csv or .pdf file")).valueName("FILE");
        options.force(overwrite_);
    }

    static void declareDay(Options& options, const char* name, QDate& day, const QString& help) {
        const auto take = [&day](const QString& word) { day = parseDate(word); };
        options.custom(name, take, help).valueName("DATE");
    }

    void run(Console& console) override {
        if (filter_.to.isValid() && filter_.from > filter_.to)
            throw UsageError(tr("--from is later than --to"));
        Case source(path_);
        if (output_.isEmpty())
            return list(source, console);
        const HistoryExport written =
            exportHistory(source, filter_, output_, overwrite_, console.job(), last_);
        console.warn(written.warnings);
        if (console.json())
            console.print(QJsonObject{{"file", output_}, {"entries", qint64{written.entries}}});
        else
            console.print(tr("Entries written to %1: %2").arg(output_, QString::number(written.entries)));
    }

    void list(const Case& source, Console& console) const {
        std::vector<AuditEntry> entries = findHistory(source, filter_, console.job(), last_);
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
    HistoryFilter filter_;
    int last_ = -1;
    QString output_;
    Overwrite overwrite_ = Overwrite::No;
};

WHORL_COMMAND("history", HistoryCommand)

} // namespace whorl::cli
