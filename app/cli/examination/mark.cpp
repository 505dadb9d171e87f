#include "app/cli/examination/examination_output.h"
#include "app/cli/framework/command.h"
#include "engine/storage/examination/reading.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/enhanced_export.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_import.h"

namespace whorl::cli {

class MarkCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(MarkCommand)

    void declare(Options& options) override {
        options.describe(
            tr("Show a mark, change its particulars, or cut another from its photograph"),
            QStringLiteral("mark lab.whorl M1 --reference AB/1-A --source \"inside the frame\""));
        options.casePath(path_);
        options.text("MARK", mark_, tr("Its ID: M1")).required();
        particulars_.declare(options);
        optionalText(options, "--exhibit", exhibit_, tr("What it was found on"));
        options
            .custom(
                "--cut", [this](const QString& word) { cut_ = rectangleIn(word); },
                tr("Make a new mark of these pixels of its photograph; the other options are then the new "
                   "one's"))
            .valueName("X,Y,W,H");
        options.text("--image", image_, tr("Write it cropped and enhanced, as .png or .tif"))
            .valueName("OUT");
        options.force(overwrite_);
    }

    void run(Console& console) override {
        Case target(path_);
        SampleId id = requireMark(target, mark_).id;
        if (cut_)
            id = cutMark(target, id, *cut_).id;
        if (particulars_.given() || exhibit_) {
            const Mark mark = openMark(target, id);
            const QString held =
                exhibitReference({.exhibits = listExhibits(target, mark.sample.investigation)}, mark);
            setMarkParticulars(target, id, exhibit_.value_or(held), particulars_.appliedTo(mark.particulars));
        }
        if (!image_.isEmpty())
            writeEnhancedMark(target, id, image_, overwrite_);
        printMark(console, target, id);
    }

    QString path_;
    QString mark_;
    ParticularsOptions particulars_;
    std::optional<QString> exhibit_;
    std::optional<QRect> cut_;
    QString image_;
    Overwrite overwrite_ = Overwrite::No;
};

WHORL_COMMAND("mark", MarkCommand)

} // namespace whorl::cli
