#include "engine/workflows/examination/investigation.h"
#include "app/cli/examination/examination_output.h"
#include "app/cli/framework/command.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/examination/examination_wording.h"

#include <QJsonArray>

namespace whorl::cli {

class InvestigationCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(InvestigationCommand)

    void declare(Options& options) override {
        options.describe(tr("Show an investigation, or change its particulars and named people"),
                         QStringLiteral("investigation lab.whorl --investigation 27/114 --suspect 007"));
        options.casePath(path_);
        options.investigation(investigation_);
        options.flag("--all", all_, tr("List the case's investigations instead"));
        particulars_.declare(options);
        const auto naming = [&](const char* name, std::optional<PersonRole> role, const QString& help) {
            options
                .custom(
                    name, [this, role](const QString& subject) { people_.emplace_back(subject, role); }, help)
                .valueName("ID")
                .repeatable();
        };
        naming("--suspect", PersonRole::Suspect, tr("Name a subject as a suspect"));
        naming("--lawful-access", PersonRole::LawfulAccess, tr("Name a subject as having lawful access"));
        naming("--unname", std::nullopt, tr("No longer name a subject"));
    }

    void run(Console& console) override {
        Case target(path_);
        if (particulars_.given())
            setParticulars(
                target, investigation_,
                particulars_.appliedTo(
                    openInvestigation(target, investigation_).value_or(InvestigationFile()).particulars));
        for (const auto& [subject, role] : people_)
            setNamedPerson(target, investigation_, subject, role);
        if (all_) {
            for (const Investigation& one : listInvestigations(target))
                console.json() ? console.print(QJsonObject{{"investigation", one.reference}})
                               : console.print(one.reference);
            return;
        }
        const auto file = openInvestigation(target, investigation_);
        if (!file)
            fail(tr("%1: there is no investigation \"%2\"; --all lists them").arg(path_, investigation_));
        console.json() ? printAsJson(console, *file) : printAsText(console, *file);
        for (const Mark& mark : file->marks)
            printMark(console, mark, exhibitReference(*file, mark));
    }

    static void printAsJson(Console& console, const InvestigationFile& file) {
        QJsonArray exhibits, people;
        for (const Exhibit& exhibit : file.exhibits)
            exhibits.append(particularsToJson(exhibit.particulars));
        for (const NamedPerson& person : file.people)
            people.append(
                QJsonObject{{"subject", person.subject.reference},
                            {"role", person.role == PersonRole::Suspect ? "suspect" : "lawful-access"},
                            {"elimination", person.subject.eliminationIn.has_value()}});
        QJsonObject line = particularsToJson(file.particulars);
        line["investigation"] = file.investigation.reference;
        line["exhibits"] = exhibits;
        line["people"] = people;
        console.print(line);
    }

    static void printAsText(Console& console, const InvestigationFile& file) {
        const auto words = [](const Particulars& one) {
            return QStringList{one.reference, one.source, one.notes}.join(u"  ").trimmed();
        };
        QList<QStringList> table{
            {tr("Investigation"), file.investigation.reference + "  " + words(file.particulars)}};
        for (const Exhibit& exhibit : file.exhibits)
            table.append({tr("Exhibit"), words(exhibit.particulars)});
        for (const NamedPerson& person : file.people)
            table.append({roleName(person), person.subject.reference});
        console.printTable(table);
    }

    QString path_;
    QString investigation_;
    bool all_ = false;
    ParticularsOptions particulars_;
    std::vector<std::pair<QString, std::optional<PersonRole>>> people_;
};

WHORL_COMMAND("investigation", InvestigationCommand)

} // namespace whorl::cli
