#include "engine/workflows/evaluation/evaluate.h"

#include "engine/formats/manifest/position_names.h"
#include "engine/indexing/index_settings.h"
#include "engine/workflows/evaluation/case_gallery.h"
#include "engine/workflows/evaluation/identification_figures.h"
#include "engine/workflows/evaluation/index_figures.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/iris_evaluation/fused_trials.h"
#include "engine/workflows/iris_evaluation/iris_trials.h"
#include "engine/workflows/irises/iris_wording.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace whorl {
namespace {

/// With its folder, since most are called gallery.csv.
QString manifestName(const QString& path) {
    const QFileInfo file(path);
    return file.absoluteDir().dirName() + u'/' + file.fileName();
}

Figures headingOf(const EvaluationRequest& request, const Protocol& protocol) {
    const Fold& first = protocol.folds.front();
    const QString gallery =
        request.casePath.isEmpty() ? manifestName(request.gallery) : QFileInfo(request.casePath).fileName();
    Figures figures{
        request.probes.isEmpty()
            ? WorkflowText::tr("Evaluation of %1").arg(gallery)
            : WorkflowText::tr("Evaluation of %1 against %2").arg(manifestName(request.probes), gallery),
        {WorkflowText::tr("Gallery: %L1. Probes: %L2.").arg(first.gallery.size()).arg(first.probes.size())}};
    if (request.crossValidate)
        figures.notes << WorkflowText::tr(
                             "Cross-validated over impressions: the searches of %1 folds are pooled.")
                             .arg(protocol.folds.size());
    if (first.gallery.size() > fullyComparedPrints)
        figures.notes << WorkflowText::tr(
                             "Among more than %1 prints, ranks come from a search to a list of %2, and "
                             "unmated scores from subjects drawn evenly.")
                             .arg(fullyComparedPrints)
                             .arg(largeGalleryDepth);
    return figures;
}

std::vector<IrisMethod> irisMethodsOf(const QStringList& keys) {
    std::vector<IrisMethod> methods;
    for (std::size_t number = 0; number < irisMethodKeys.size(); ++number)
        if (keys.contains(QLatin1String(irisMethodKeys.at(number))))
            methods.push_back(static_cast<IrisMethod>(number));
    return methods;
}

} // namespace

QString LabelledSample::name() const {
    const QString file = QFileInfo(source.path).fileName();
    // A card or an ANSI/NIST file gives many samples.
    return stored == 0 ? file : QStringLiteral("%1 (%2)").arg(file, positionName(source.position));
}

QStringList evaluatedIrisMethods() {
    QStringList keys(irisMethodKeys.begin(), irisMethodKeys.end());
    keys.removeIf([](const QString& key) { return !isAvailable(irisMethodsOf({key}).front()); });
    return keys;
}

QString evaluatedIrisMethodTitle(const QString& key) {
    return irisMethodName(irisMethodsOf({key}).at(0));
}

QStringList evaluatedIndexes() {
    QStringList keys;
    for (const IndexMethod method : indexMethods)
        keys << QString::fromLatin1(QByteArrayView(indexKey(method)));
    return keys;
}

QString evaluatedIndexTitle(const QString& key) {
    const std::optional<IndexMethod> method = indexMethodOf(key.toStdString());
    return method == IndexMethod::Cells     ? WorkflowText::tr("Default")
           : method == IndexMethod::Hashing ? WorkflowText::tr("Hashing (LSH)")
                                            : WorkflowText::tr("Reference codes");
}

std::vector<int> parseReferenceCounts(const QString& text) {
    constexpr std::size_t mostCurves = 12;
    std::set<int> counts;
    for (const QString& word : text.split(QRegularExpression(R"([,;\s]+)"), Qt::SkipEmptyParts))
        counts.insert(word.toInt());
    if (counts.empty() || counts.size() > mostCurves || *counts.begin() < 1 ||
        *counts.rbegin() > IndexSettings::mostReferences)
        fail(WorkflowText::tr("give up to %1 numbers of references, each from 1 to %2, as in 50,100")
                 .arg(mostCurves)
                 .arg(IndexSettings::mostReferences));
    return {counts.begin(), counts.end()};
}

Evaluation evaluate(const EvaluationRequest& request, const Job& job) {
    const Protocol protocol = readProtocol(request);
    Evaluation evaluation{headingOf(request, protocol), protocol.samples, {}, {}};

    if (!request.casePath.isEmpty()) {
        refuseEnrolledProbes(request.casePath, protocol.samples, job);
        if (!auditEvaluation(request.casePath, protocol.samples))
            evaluation.figures.notes << WorkflowText::tr(
                "The case is read-only, so its history does not record this evaluation.");
    }
    const Protocol prints = protocol.restrictedTo(isFingerprint);
    const SampleTemplates templates = makeSampleTemplates(prints, job, evaluation.problems);
    std::vector<MethodResult> methods;
    if (prints.hasProbes())
        methods.push_back(runPrintTrials(prints, templates, job));
    const std::vector<IrisMethod> irisMethods = irisMethodsOf(request.irisMethods);
    const EvaluatedIrises irises(protocol.restrictedTo(isIris), irisMethods, job, evaluation.problems);
    if (irises.methods() != irisMethods)
        evaluation.figures.notes << WorkflowText::tr("Among more than %L1 irises, only codes are measured.")
                                        .arg(mostIrisesByTexture);
    Figures ofIrises;
    std::ranges::move(runIrisTrials(irises, job, ofIrises), std::back_inserter(methods));
    std::ranges::move(runFusedTrials(protocol, prints, templates, irises, job, ofIrises),
                      std::back_inserter(methods));

    const auto compared = [](const MethodResult& method) {
        return std::ranges::any_of(method.trials,
                                   [](const Trial& trial) { return trial.mateScore != noScore; });
    };
    if (std::ranges::none_of(methods, compared))
        fail(evaluation.problems.value(0, WorkflowText::tr("no probe could be compared with its mate")));
    if (!evaluation.problems.isEmpty())
        evaluation.figures.notes << WorkflowText::tr(
                                        "Files that could not be used, whose searches count as misses: %L1.")
                                        .arg(evaluation.problems.size());
    addIdentificationFigures(methods, evaluation);
    std::ranges::move(ofIrises.tables, std::back_inserter(evaluation.figures.tables));
    std::ranges::move(ofIrises.plots, std::back_inserter(evaluation.figures.plots));
    if (prints.hasProbes() && compared(methods.front()))
        addIndexFigures(request, prints, templates, methods.front().trials, job, evaluation.figures);
    return evaluation;
}

} // namespace whorl
