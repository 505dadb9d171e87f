#pragma once

#include "engine/core/job.h"
#include "engine/evaluation/error_rates.h"
#include "engine/plots/figures.h"
#include "engine/storage/ids.h"
#include "engine/workflows/print.h"

// Error rates and curves of labelled samples. It works in memory: a case gets an audit entry, and no more.
namespace whorl {

inline constexpr std::size_t maxEvaluatedSamples = 200'000;

/// As --index names them, without "none".
QStringList evaluatedIndexes();
QString evaluatedIndexTitle(const QString& key);

/// As --iris-method names them, of those that this build has.
QStringList evaluatedIrisMethods();
QString evaluatedIrisMethodTitle(const QString& key);

/// As people type them: "50, 100". Rising, and each once. Throws Error.
std::vector<int> parseReferenceCounts(const QString& text);

struct EvaluationRequest {
    /// Manifests that give each file's subject. Cross-validation needs no probes.
    QString gallery = {};
    QString probes = {};
    /// For what the manifests leave out.
    PrintSource defaults = {};
    /// The probes that are prints are crime-scene marks.
    bool mark = false;
    /// Each impression of a finger or eye takes its turn in the gallery, with the others as probes.
    bool crossValidate = false;
    QStringList indexes = evaluatedIndexes();
    /// Of reference codes: each n gets a curve.
    std::vector<int> referenceCounts = {20, 50, 100, 250};
    int referenceBase = 3;
    QStringList irisMethods = evaluatedIrisMethods();
    /// If given, this case's subjects on file are the gallery, in place of that manifest.
    QString casePath = {};
};

struct LabelledSample {
    PrintSource source = {};
    QString subject = {};
    /// The manifest's `query` value: the samples that share it are one person's.
    QString query = {};
    bool mark = false;
    /// Of a sample that a case holds. `source` then has only its file's name, position and resolution.
    QString casePath = {};
    SampleId stored = 0;
    bool generated = false;

    /// For people.
    QString name() const;
};

/// One probe against one gallery. Samples go by their place in Evaluation::samples.
struct Trial {
    std::size_t probe = 0;
    /// From 0.
    int fold = 0;
    /// The best sample of the probe's own subject; none if the gallery does not hold that finger or eye.
    std::optional<std::size_t> mate = {};
    /// The best sample of anyone else.
    std::optional<std::size_t> rival = {};
    double mateScore = noScore;
    double rivalScore = noScore;
    /// Among subjects, behind all who tie with it; none if the mate was not listed.
    std::optional<int> rank = {};

    bool missed() const { return mate && rank != 1; }
};

struct Evaluation {
    /// The tag of a point or a row is a place in `trials`.
    Figures figures;
    std::vector<LabelledSample> samples;
    std::vector<Trial> trials;
    /// Each names a file that could not be used. The searches that needed it count as misses.
    QStringList problems;
};

/// Throws Error if a manifest is wrong, or leaves nothing to measure.
Evaluation evaluate(const EvaluationRequest& request, const Job& job);

} // namespace whorl
