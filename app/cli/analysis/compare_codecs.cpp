#include "app/cli/analysis/figures_command.h"
#include "app/cli/shared/print_options.h"
#include "app/cli/shared/values.h"
#include "engine/formats/image/codec_list.h"
#include "engine/workflows/dictionaries/dictionary_files.h"
#include "engine/workflows/studies/saved_studies.h"
#include "engine/workflows/studies/study_figures.h"

#include <QJsonArray>

namespace whorl::cli {

class CompareCodecsCommand : public FiguresCommand {
    Q_DECLARE_TR_FUNCTIONS(CompareCodecsCommand)

    void declare(Options& options) override {
        options.describe(tr("Measure fidelity and minutiae survival by codec and ratio, at equal bytes"),
                         QStringLiteral("compare-codecs prints/ --ppi 500 --ratios 10,15,40 --out study"));
        const Option files = options.texts("FILE", request_.files, tr("Images, ANSI/NIST files or folders"));
        const Option inCase = options
                                  .text("--case", request_.casePath,
                                        tr("Save the study here; with no files, study its gallery"))
                                  .valueName("CASE");
        const Option subjects =
            options.texts("--subject", subjects_, tr("Of the gallery, only these subjects"))
                .valueName("ID")
                .needs(inCase)
                .excludes(files);
        const Option codecs =
            options
                .custom(
                    "--codecs",
                    [this](const QString& list) { request_.choice.codecs = choicesIn(list, codecNames()); },
                    tr("Of %1 (all but the last)").arg(codecNames().join(u',')))
                .valueName("LIST");
        const Option ratios =
            options
                .custom(
                    "--ratios", [this](const QString& list) { request_.ratios = parseRatios(list); },
                    tr("Each file has at most pixels ÷ ratio bytes (10,15,20,25,30,35,40)"))
                .valueName("LIST");
        options.text("--dictionary", dictionary_, tr("A lab's own: its file, or its name in the case"))
            .valueName("D");
        declarePrintOptions(options, request_.defaults, tr("Of the gallery, only this finger"));
        const Option saved = options.integer("--study", study_, 1, INT_MAX, tr("Show a saved study again"));
        const Option list = options.flag("--list", list_, tr("List the saved studies")).excludes(saved);
        for (Option reading : {saved, list})
            reading.needs(inCase).excludes(files).excludes(subjects).excludes(codecs).excludes(ratios);
        declareOutput(options);
    }

    void run(Console& console) override {
        if (request_.files.isEmpty() && request_.casePath.isEmpty())
            throw UsageError(tr("give files or folders, or a --case"));
        if (list_)
            return listSaved(console);
        checkOutput();
        if (study_ != 0)
            return report(studyFigures(loadStudy(Case(request_.casePath), study_)), console);

        if (request_.files.isEmpty())
            request_.gallery = {.subjects = subjects_, .position = request_.defaults.position};
        if (!dictionary_.isEmpty())
            request_.choice.dictionary = chooseDictionary(dictionary_, request_.casePath);
        const StudyOutcome outcome = runStudy(request_, console.job());
        console.warn(outcome.warnings);
        console.fail(outcome.problems);
        report(studyFigures(outcome.study), console);
    }

    void listSaved(Console& console) const {
        for (const Study& study : listStudies(Case(request_.casePath)))
            if (console.json())
                console.print(QJsonObject{{"study", idToJson(study.id)},
                                          {"time", timeText(study.time)},
                                          {"images", study.imageCount},
                                          {"codecs", QJsonArray::fromStringList(study.codecs)}});
            else
                console.print(timeText(study.time) + "  " + describe(study));
    }

    StudyRequest request_;
    QStringList subjects_;
    QString dictionary_;
    int study_ = 0;
    bool list_ = false;
};

WHORL_COMMAND("compare-codecs", CompareCodecsCommand)

} // namespace whorl::cli
