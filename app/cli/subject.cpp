#include "app/cli/cards/subject_options.h"
#include "app/cli/framework/command.h"
#include "app/cli/shared/values.h"
#include "engine/storage/subjects.h"

namespace whorl::cli {

class SubjectCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(SubjectCommand)

    void declare(Options& options) override {
        options.describe(
            tr("Show or change a subject's details and missing fingers"),
            QStringLiteral("subject lab.whorl 007 --set Note=\"scar on left thumb\" --missing 10=XX"));
        options.casePath(path_);
        options.text("ID", subject_, tr("The subject")).required();
        declareSubjectOptions(options, details_, missing_);
    }

    void run(Console& console) override {
        Case target(path_);
        const Subject subject = requireSubject(target, subject_);
        if (!details_.empty() || !missing_.empty()) {
            Transaction transaction(target);
            amendSubject(transaction, subject.id, details_, missing_);
            transaction.commit();
        }
        const SubjectDetails details = subjectDetails(target, subject.id);
        const MissingFingers missing = missingFingers(target, subject.id);
        if (console.json()) {
            console.print({{"subject", subject.reference},
                           {"samples", subject.sampleCount},
                           {"details", sealOf(details)},
                           {"missing", sealOf(missing)}});
            return;
        }
        QList<QStringList> table{{tr("Subject"), subject.reference},
                                 {tr("Samples"), QString::number(subject.sampleCount)}};
        for (const auto& [name, value] : details)
            table.append({name, value});
        for (const auto& [position, code] : missing)
            table.append({positionName(position), code});
        console.printTable(table);
    }

    QString path_;
    QString subject_;
    SubjectDetails details_;
    MissingFingers missing_;
};

WHORL_COMMAND("subject", SubjectCommand)

} // namespace whorl::cli
