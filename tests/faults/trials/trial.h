#pragma once

#include "tests/app/cli/run_cli.h"
#include "tests/faults/trials/works.h"
#include "tests/faults/trip.h"

#include <QMap>

#include <optional>

namespace whorl::test {

/// WHORL_FULL_TRIALS is set.
bool fullTrials();

/// What a case holds, by the things that change whole: a subject, a mark, a point, the indexes.
using Holdings = QMap<QString, QStringList>;
Holdings holdingsOf(const QString& casePath);

struct Ending : CliResult {
    /// All 0 if it was killed.
    Moment moment;
};

/// One piece of work on a case in a folder of its own, and the judge of what an interruption leaves there.
class Trial {
public:
    Trial(const Work& work, QString folder);

    QString casePath() const { return folder_ + "/test.whorl"; }
    QString outputPath() const { return folder_ + u'/' + work_.output(); }
    /// Leaves the starting case alone in the folder.
    void reset() const;
    /// Sends the signal, unless it is 0, at that moment.
    void start(QProcess& process, int signal = 0, Moment moment = {}) const;
    Ending run(int signal = 0, Moment moment = {}) const;

    /// The journal is complete, so the case itself may be half written.
    bool hasHotJournal() const;
    /// A sentence for each broken promise. It runs `check`, which recovers the case.
    QStringList faultsAfter(const Ending& ending);
    /// Does the work again, and wants all as if it had been done once.
    QStringList faultsOfRerun();
    QStringList tracesLeft() const;

    struct Undisturbed {
        Holdings before;
        Holdings after;
        Moment length;
    };
    /// The work as it goes when nothing happens to it. Run elsewhere, once.
    const Undisturbed& undisturbed();

    /// What an output holds that the work is to replace.
    static constexpr char earlierOutput[] = "earlier";

private:
    QStringList faultsOfHoldings(const Ending& ending);
    QStringList faultsOfOutput(const Ending& ending) const;
    QStringList strayFiles() const;

    const Work& work_;
    QString folder_;
    std::optional<Undisturbed> undisturbed_;
};

/// For a _data() function: a column "name", and a row for each.
void addWorkRows(const QStringList& names);

} // namespace whorl::test

#define WHORL_VERIFY_NONE(faults, where)                                                                     \
    do {                                                                                                     \
        const QStringList foundFaults = (faults);                                                            \
        QVERIFY2(foundFaults.isEmpty(),                                                                      \
                 qPrintable((where) + QStringLiteral(": ") + foundFaults.join(u"; ")));                      \
    } while (false)
