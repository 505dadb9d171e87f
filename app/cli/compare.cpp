#include "engine/workflows/compare.h"
#include "app/cli/framework/command.h"
#include "app/cli/irises/iris_options.h"
#include "app/cli/shared/print_options.h"
#include "app/cli/shared/values.h"
#include "engine/workflows/feature_json.h"
#include "engine/workflows/irises/iris_wording.h"

#include <QJsonArray>

namespace whorl::cli {

class CompareCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(CompareCommand)

    void declare(Options& options) override {
        options.describe(tr("Score two prints or two irises as a search would, and show what they share"),
                         QStringLiteral("compare lift.png thumb.wsq --mark"));
        options.text("QUERY", query_.path, tr("The print or mark in question")).required();
        options.text("KNOWN", known_.path, tr("The known print")).required();
        declarePrintOptions(options, query_, tr("Which finger to take from a file of several, or iris"));
        options.number("--known-ppi", known_.ppi, 50, 20'000,
                       tr("KNOWN's resolution, where --ppi is QUERY's alone"));
        declarePart(options, "--part", query_, tr("QUERY's page or record"));
        declarePart(options, "--known-part", known_, tr("KNOWN's page or record"));
        options.flag("--mark", mark_, tr("QUERY is a crime-scene mark"));
        options.flag("--mirrored", mirrored_, tr("Try QUERY flipped left to right as well"));
        declareIrisMethod(options, irisMethod_);
        declareCircles(options, "--circles", query_.outline);
        declareCircles(options, "--known-circles", known_.outline);
    }

    void run(Console& console) override {
        known_.position = query_.position;
        known_.rawSize = query_.rawSize;
        checkCircles(query_, 1);
        checkCircles(known_, 1);
        const bool sharedPpi = !known_.ppi;
        if (sharedPpi)
            known_.ppi = query_.ppi;
        const Print query = openPrint(query_, mark_);
        const Print known = openPrint(known_);
        warnIfReconstruction(query, console);
        warnIfReconstruction(known, console);
        if (sharedPpi && known.taggedPpi && known.taggedPpi != known.ppi)
            console.warn(tr("%1: it is tagged %2 ppi, but --ppi applies to both files; give --known-ppi if "
                            "the tag is right")
                             .arg(known_.path, QString::number(*known.taggedPpi)));
        const PrintMatch match = comparePrints(query, known, mirrored_, irisMethod_);
        if (match.iris)
            return printIrises(console, match);

        QJsonArray pairs;
        QList<QStringList> table{{tr("Pair"), tr("Query x"), tr("Query y"), tr("Known x"), tr("Known y")}};
        for (const PairedMinutiae& pair : match.pairs) {
            const QJsonObject left = minutiaToJson(pair.query, query.ppi);
            const QJsonObject right = minutiaToJson(pair.known, known.ppi);
            pairs.append(QJsonObject{{"query", left}, {"known", right}});
            table.append({QString::number(pairs.size())});
            for (const QJsonValue& value : {left["x"], left["y"], right["x"], right["y"]})
                table.back() << QString::number(value.toDouble(), 'f', 1);
        }
        if (console.json()) {
            console.print({{"score", match.score}, {"mirrored", match.mirrored}, {"pairs", pairs}});
            return;
        }
        const QString form = match.mirrored ? tr("Score %1 with the query mirrored, %2 paired minutiae")
                                            : tr("Score %1, %2 paired minutiae");
        console.print(form.arg(scoreText(match.score)).arg(pairs.size()));
        if (!pairs.isEmpty())
            console.printTable(table);
    }

    void printIrises(Console& console, const PrintMatch& match) const {
        const IrisComparison& irises = *match.iris;
        if (!console.json()) {
            const QString score = tr("Score %1").arg(scoreText(match.score));
            const QString evidence = evidenceText(match, {.irisMethod = irisMethod_});
            console.print(evidence.isEmpty() ? score : tr("%1, %2").arg(score, evidence));
            return;
        }
        const auto place = [](Point point) {
            return QJsonObject{{"x", qRound(point.x)}, {"y", qRound(point.y)}};
        };
        QJsonArray pairs;
        for (const KeyPointPair& pair : irises.keyPoints)
            pairs.append(QJsonObject{{"query", place(pair.query)}, {"known", place(pair.known)}});
        console.print({{"score", match.score},
                       {"turn", qRound(irises.radians * 1800 / pi) / 10.0},
                       {"bits", irises.comparedBits},
                       {"differing", irises.differingBits},
                       {"pairs", pairs}});
    }

    PrintSource query_;
    PrintSource known_;
    bool mark_ = false;
    bool mirrored_ = false;
    IrisMethod irisMethod_ = IrisMethod::Code;
};

WHORL_COMMAND("compare", CompareCommand)

} // namespace whorl::cli
