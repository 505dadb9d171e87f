#include "engine/workflows/evaluation/evaluate.h"

#include "app/cli/analysis/figures_command.h"
#include "app/cli/shared/print_options.h"
#include "engine/indexing/index_settings.h"

namespace whorl::cli {

class EvaluateCommand : public FiguresCommand {
    Q_DECLARE_TR_FUNCTIONS(EvaluateCommand)

    void declare(Options& options) override {
        options.describe(
            tr("Measure error rates, and each index's hit rate, on files whose subjects are known"),
            QStringLiteral("evaluate --gallery gallery.csv --probes probes.csv --out results"));
        const Option gallery =
            options.text("--gallery", request_.gallery, tr("A manifest of the files to search among"))
                .valueName("CSV");
        options.text("--case", request_.casePath, tr("Search among this case's subjects instead"))
            .valueName("CASE")
            .excludes(gallery);
        options
            .text("--probes", request_.probes,
                  tr("A manifest of the files to search with, and their subjects"))
            .valueName("CSV");
        const Option mark = options.flag("--mark", request_.mark, tr("The probes are crime-scene marks"));
        options
            .flag("--cross-validate", request_.crossValidate,
                  tr("Each impression takes its turn in the gallery"))
            .excludes(mark);
        declarePrintOptions(options, request_.defaults, tr("For rows that give none"));
        const auto takeIndexes = [this](const QString& list) {
            request_.indexes = choicesIn(list, evaluatedIndexes() << "none");
        };
        options.custom("--index", takeIndexes, tr("Of %1 (all), or none").arg(evaluatedIndexes().join(u',')))
            .valueName("LIST");
        options
            .custom(
                "--references",
                [this](const QString& list) { request_.referenceCounts = parseReferenceCounts(list); },
                tr("The n of reference codes (20,50,100,250)"))
            .valueName("LIST");
        options.integer("--base", request_.referenceBase, 2, ReferenceCoder::largestBase,
                        tr("Their base (3)"));
        const auto takeIrisMethods = [this](const QString& list) {
            request_.irisMethods = choicesIn(list, evaluatedIrisMethods());
        };
        options
            .custom("--iris-method", takeIrisMethods,
                    tr("Of %1 (all)").arg(evaluatedIrisMethods().join(u',')))
            .valueName("LIST");
        declareOutput(options);
    }

    void run(Console& console) override {
        if (request_.gallery.isEmpty() && request_.casePath.isEmpty())
            throw UsageError(tr("give a --gallery, or a --case"));
        if (request_.probes.isEmpty() && !request_.crossValidate)
            throw UsageError(tr("give --probes, or --cross-validate"));
        checkOutput();
        const Evaluation evaluation = evaluate(request_, console.job());
        console.fail(evaluation.problems);
        report(evaluation.figures, console);
    }

    EvaluationRequest request_;
};

WHORL_COMMAND("evaluate", EvaluateCommand)

} // namespace whorl::cli
