#include "engine/workflows/inbox/inbox.h"
#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/workflows/inbox/unsolved_marks.h"

namespace whorl::cli {

class InboxCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(InboxCommand)

    void declare(Options& options) override {
        options.describe(tr("Show the likely hits of unsolved marks, against later prints and each other"),
                         QStringLiteral("inbox lab.whorl"));
        options.casePath(path_);
        options.flag("--all", all_, tr("With those that have been examined or dismissed"));
        options.integer("--dismiss", dismiss_, 1, INT_MAX, tr("Take this hit out of the inbox"));
        options.integer("--restore", restore_, 1, INT_MAX, tr("Bring back a dismissed hit"));
    }

    void run(Console& console) override {
        Case target(path_);
        if (dismiss_ != 0)
            dismissHit(target, dismiss_);
        if (restore_ != 0)
            dismissHit(target, restore_, false);
        console.warn(searchUnsolvedMarks(target, UnsolvedScope::AlsoMarks, console.job()).warnings);

        QList<QStringList> table{{tr("Hit"), tr("Mark"), tr("Investigation"), tr("Is like"), tr("Score"),
                                  tr("Found"), tr("State")}};
        for (const InboxEntry& entry : openInbox(target, all_)) {
            if (console.json())
                console.print(entryToJson(entry));
            table.append({QString::number(entry.id), entry.mark.reference, entry.investigation,
                          describeOther(entry), entry.score ? scoreText(*entry.score) : QString(),
                          timeText(entry.found), stateName(entry.state)});
        }
        if (!console.json())
            table.size() > 1 ? console.printTable(table) : console.print(tr("No hit is waiting"));
    }

    static QJsonObject entryToJson(const InboxEntry& entry) {
        constexpr std::array states{"waiting", "examined", "dismissed"};
        QJsonObject line{{"hit", qint64{entry.id}},
                         {"mark", entry.mark.reference},
                         {"investigation", entry.investigation},
                         {entry.ofTwoMarks() ? "other_mark" : "subject", entry.other.reference},
                         {"sample", qint64{entry.other.id}},
                         {"position", positionToJson(entry.other.position)},
                         {"score", entry.score ? QJsonValue(*entry.score) : QJsonValue()},
                         {"time", timeText(entry.found)},
                         {"state", states.at(static_cast<std::size_t>(entry.state))}};
        if (entry.ofTwoMarks())
            line.insert("other_investigation", entry.otherInvestigation);
        return line;
    }

    QString path_;
    bool all_ = false;
    int dismiss_ = 0;
    int restore_ = 0;
};

WHORL_COMMAND("inbox", InboxCommand)

} // namespace whorl::cli
