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
        const auto takeDetail = [this](const QString& word) { details_.insert(splitAssignment(word)); };
        options.custom("--set", takeDetail, tr("A detail; an empty value removes it"))
            .valueName("NAME=VALUE")
            .repeatable();
        const auto takeMissing = [this](const QString& word) {
            const auto [position, code] = splitAssignment(word);
            if (!QStringList{"", "XX", "UP"}.contains(code.toUpper()))
                throw UsageError(tr("the code is XX, UP or empty"));
            missing_.emplace(parsePosition(position), code.toUpper());
        };
        options
            .custom("--missing", takeMissing,
                    tr("XX for amputated, UP for unable to print, empty for neither"))
            .valueName("P=CODE")
            .repeatable();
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

    static std::pair<QString, QString> splitAssignment(const QString& word) {
        if (word.indexOf(u'=') < 1)
            throw UsageError(tr("give a name, = and a value"));
        return {word.section(u'=', 0, 0), word.section(u'=', 1)};
    }

    QString path_;
    QString subject_;
    SubjectDetails details_;
    MissingFingers missing_;
};

WHORL_COMMAND("subject", SubjectCommand)

} // namespace whorl::cli
