#include "app/cli/examination/examination_output.h"
#include "app/cli/framework/command.h"
#include "app/cli/shared/print_options.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/examination/mark_import.h"

namespace whorl::cli {

class AddMarksCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(AddMarksCommand)

    void declare(Options& options) override {
        options.describe(
            tr("Add photographs or scans of marks to an investigation, without searching"),
            QStringLiteral("add-marks lab.whorl frame.jpg --exhibit AB/1 --investigation 27/114"));
        options.casePath(path_);
        options.texts("FILE", files_, tr("Kept as they are; they need no resolution")).required();
        options.investigation(investigation_);
        options.text("--exhibit", exhibit_, tr("What they were found on")).valueName("REFERENCE");
        declarePrintOptions(options, source_, tr("The finger, joint or palm, if it is known"));
        declarePart(options, "--part", source_, tr("Only this page or record of each file"));
    }

    void run(Console& console) override {
        Case target(path_, Case::Mode::OpenOrCreate);
        target.requireWritable();
        for (qsizetype file = 0; file < files_.size(); ++file) {
            console.job().report(file, files_.size());
            source_.path = files_[file];
            try {
                const ImportedMarks imported =
                    importMarks(target, investigation_, exhibit_, source_, console.job());
                console.warn(imported.warnings);
                for (const Sample& mark : imported.marks)
                    printMark(console, target, mark.id);
            } catch (const Error& error) {
                console.fail(messageOf(error));
            }
        }
    }

    QString path_;
    QStringList files_;
    QString investigation_;
    QString exhibit_;
    PrintSource source_;
};

WHORL_COMMAND("add-marks", AddMarksCommand)

} // namespace whorl::cli
