#include "app/cli/evidence/after_enrolment.h"
#include "app/cli/framework/command.h"
#include "app/cli/irises/iris_options.h"
#include "app/cli/shared/print_options.h"
#include "app/cli/shared/values.h"
#include "engine/formats/manifest/folder_pattern.h"
#include "engine/workflows/file_lists.h"

namespace whorl::cli {

class EnrollCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(EnrollCommand)

    void declare(Options& options) override {
        options.describe(tr("Add known prints to a case, creating it if need be"),
                         QStringLiteral("enroll lab.whorl thumb.png --subject 007 --position right-thumb"));
        options.casePath(path_);
        const Option files = options.texts("FILE", files_, tr("Images, ANSI/NIST files or minutiae records"));
        const Option subject = options.text("--subject", subject_, tr("Whose the files are")).valueName("ID");
        const Option manifest =
            options.text("--manifest", manifest_, tr("Files with their subject, position and ppi"))
                .valueName("CSV")
                .excludes(files)
                .excludes(subject);
        options
            .text("--pattern", pattern_, tr("Each FILE is a folder, with names such as {subject}_{position}"))
            .valueName("TEXT")
            .excludes(manifest)
            .excludes(subject);
        declarePrintOptions(options, defaults_, tr("Which finger, palm or eye: a code or a name"));
        declareCircles(options, "--circles", defaults_.outline);
        const Option elimination = options.flag("--elimination", enrolment_.elimination,
                                                tr("For elimination only: never in a general search"));
        options.investigation(enrolment_.investigation).needs(elimination);
        options.flag("--same-person", samePerson_,
                     tr("Enrol prints that are clearly unlike the subject's of that finger"));
        options.flag("--dry-run", dryRun_, tr("Show whose each file would be, and change nothing"));
    }

    void run(Console& console) override {
        std::vector<EnrolItem> items = enrolItemsOf(rows(console), defaults_);
        for (EnrolItem& item : items)
            item.samePerson = samePerson_;
        checkCircles(defaults_, items.size());
        if (dryRun_) {
            preview(console, items);
            return;
        }
        Case target(path_, Case::Mode::OpenOrCreate);
        std::int64_t added = 0;
        std::int64_t already = 0;
        enrol(target, items, enrolment_, console.job(), [&](const EnrolOutcome& outcome) {
            added += std::ssize(outcome.added);
            already += outcome.alreadyEnrolled;
            console.warn(outcome.warnings);
            console.fail(outcome.problems);
            if (console.json())
                console.print(outcomeToJson(items[outcome.item], outcome));
        });
        if (!console.json())
            console.print(already == 0
                              ? tr("Samples enrolled: %1").arg(added)
                              : tr("Samples enrolled: %1; already there: %2").arg(added).arg(already));
        searchUnsolvedAfterEnrolment(target, console);
    }

    std::vector<ManifestRow> rows(Console& console) const {
        if (!manifest_.isEmpty())
            return readManifest(manifest_, ManifestUse::Enrolment);
        if (files_.isEmpty() || (subject_.trimmed().isEmpty() && pattern_.isEmpty()))
            throw UsageError(
                tr("give files and their --subject, a folder and its --pattern, or a --manifest"));
        std::vector<ManifestRow> listed;
        for (const QString& file : files_) {
            if (pattern_.isEmpty()) {
                listed.push_back({file, subject_, {}, {}, {}});
                continue;
            }
            const FolderMatch match = matchFolder(file, pattern_, console.job());
            listed.insert(listed.end(), match.rows.begin(), match.rows.end());
            for (const QString& name : match.unmatched)
                console.warn(tr("%1: left out, as its name does not fit the pattern").arg(name));
            if (match.rows.empty())
                console.fail(tr("%1: no file's name fits the pattern").arg(file));
        }
        return listed;
    }

    static void preview(Console& console, const std::vector<EnrolItem>& items) {
        QList<QStringList> table{{tr("File"), tr("Subject"), tr("Position"), tr("ppi")}};
        for (const auto& [source, subject, prepared, samePerson] : items) {
            if (console.json())
                console.print({{"file", source.path},
                               {"subject", subject},
                               {"position", positionToJson(source.position)},
                               {"ppi", source.ppi ? QJsonValue(*source.ppi) : QJsonValue()}});
            else
                table.append({source.path, subject, positionName(source.position),
                              source.ppi ? QString::number(*source.ppi) : tr("as tagged")});
        }
        if (!console.json())
            console.printTable(table);
    }

    static QJsonObject outcomeToJson(const EnrolItem& item, const EnrolOutcome& outcome) {
        QJsonObject line{{"file", item.source.path},
                         {"subject", item.subject},
                         {"added", static_cast<int>(outcome.added.size())},
                         {"already", outcome.alreadyEnrolled}};
        if (outcome.held)
            line.insert("held", true);
        if (!outcome.problems.isEmpty())
            line.insert("error", outcome.problems.join(u"; "));
        return line;
    }

    QString path_;
    QStringList files_;
    QString subject_;
    QString manifest_;
    QString pattern_;
    PrintSource defaults_;
    EnrolOptions enrolment_;
    bool samePerson_ = false;
    bool dryRun_ = false;
};

WHORL_COMMAND("enroll", EnrollCommand)

} // namespace whorl::cli
