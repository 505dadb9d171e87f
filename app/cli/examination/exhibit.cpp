#include "app/cli/examination/examination_output.h"
#include "app/cli/framework/command.h"
#include "engine/workflows/examination/investigation.h"

namespace whorl::cli {

class ExhibitCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ExhibitCommand)

    void declare(Options& options) override {
        options.describe(tr("Add, change or remove an exhibit"),
                         QStringLiteral("exhibit lab.whorl AB/1 --source \"kitchen window\""));
        options.casePath(path_);
        options.text("REFERENCE", reference_, tr("The exhibit")).required();
        options.investigation(investigation_);
        particulars_.declare(options, "--rename");
        options.flag("--remove", remove_, tr("Remove it; it must have no marks"));
    }

    void run(Console& console) override {
        Case target(path_);
        Exhibit exhibit =
            findExhibit(target, findInvestigation(target, investigation_).value_or(0), reference_);
        if (remove_)
            return discardExhibit(target, investigation_, exhibit.id);
        exhibit.particulars = particulars_.appliedTo(exhibit.particulars);
        if (exhibit.id == 0 || particulars_.given())
            saveExhibit(target, investigation_, exhibit);
        const Particulars& held = exhibit.particulars;
        console.json() ? console.print(particularsToJson(held))
                       : console.printTable({{held.reference, held.source, held.notes}});
    }

    QString path_;
    QString reference_;
    QString investigation_;
    ParticularsOptions particulars_;
    bool remove_ = false;
};

WHORL_COMMAND("exhibit", ExhibitCommand)

} // namespace whorl::cli
