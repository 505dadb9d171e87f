#include "engine/workflows/extract.h"
#include "app/cli/framework/command.h"
#include "app/cli/irises/iris_options.h"
#include "app/cli/shared/print_options.h"
#include "engine/workflows/feature_json.h"
#include "engine/workflows/irises/eye_output.h"
#include "engine/workflows/wording.h"

namespace whorl::cli {

class ExtractCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ExtractCommand)

    void declare(Options& options) override {
        options.describe(tr("Find a print's features, or an iris's outline"),
                         QStringLiteral("extract thumb.png thumb.iso"));
        options.text("FILE", source_.path, tr("An image, an ANSI/NIST file or a minutiae record")).required();
        options.text("OUT", output_, tr("A .json, .iso, .ansi or .xyt file, or a .png overlay"));
        declarePrintOptions(options, source_,
                            tr("Which finger it is, or which to take from a file of several"));
        declarePart(options, "--part", source_, tr("Which page or record to take"));
        options.flag("--mark", mark_, tr("It is a crime-scene mark"));
        declareCircles(options, "--circles", source_.outline);
        options.force(overwrite_);
    }

    void run(Console& console) override {
        if (!output_.isEmpty() && !isFeatureFileName(output_))
            throw UsageError(tr("%1: OUT must end in .json, .iso, .ansi, .xyt or .png").arg(output_));
        checkCircles(source_, 1);
        const Print print = openPrint(source_, mark_);
        warnIfReconstruction(print, console);
        const PrintAnalysis analysis = console.json() ? analysePrint(print) : PrintAnalysis();
        if (!output_.isEmpty())
            writeFeatures(print, output_, overwrite_, console.json() ? &analysis : nullptr);
        if (console.json()) {
            console.print(featuresToJson(print, analysis));
            return;
        }
        if (print.eye) {
            console.print(tr("%1: an iris, %2").arg(source_.path, describeEye(*print.eye)));
            return;
        }
        const PrintFeatures& features = print.features;
        console.print(tr("%1: %2 minutiae, quality %3 of 100, pattern: %4")
                          .arg(source_.path, QString::number(features.minutiae.size()),
                               QString::number(features.quality), patternName(features.pattern)));
        if (output_.isEmpty())
            console.printTable(minutiaTable(print));
    }

    static QList<QStringList> minutiaTable(const Print& print) {
        QList<QStringList> table{{tr("x"), tr("y"), tr("Angle"), tr("Type"), tr("Quality")}};
        for (const Minutia& minutia : print.features.minutiae) {
            const QJsonObject object = minutiaToJson(minutia, print.ppi);
            QStringList& row = table.emplace_back();
            for (const char* key : {"x", "y", "angle", "type", "quality"})
                row << object[QLatin1String(key)].toVariant().toString();
        }
        return table;
    }

    PrintSource source_;
    QString output_;
    bool mark_ = false;
    Overwrite overwrite_ = Overwrite::No;
};

WHORL_COMMAND("extract", ExtractCommand)

} // namespace whorl::cli
