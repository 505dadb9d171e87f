#pragma once

#include "engine/core/job.h"
#include "engine/evaluation/minutia_survival.h"
#include "engine/evaluation/spectrum.h"
#include "engine/formats/sparse/dictionary.h"
#include "engine/matching/print_template.h"
#include "engine/storage/samples.h"
#include "engine/workflows/print.h"

#include <QStringList>

// One print through each codec at equal bytes, and what is left of it.
namespace whorl {

/// A file, or with a number other than 0, a sample of a case.
struct StudySource {
    PrintSource file = {};
    SampleId sample = 0;
};

struct OriginalFacts {
    /// Opens just this print again.
    StudySource source = {};
    QString name = {};
    Sha256 sha256{};
    QSize size = {};
    double ppi = 0;
    /// It had lost detail before, which flatters the codec that took it.
    bool lossy = false;
    int minutiae = 0;
    /// Against itself: the most that a reconstruction can score.
    double score = 0;
};

struct OriginalPrint {
    OriginalFacts facts;
    Print print;
    PrintTemplate printTemplate;
    Spectrum spectrum;
};

/// Returns whether it wants the next.
using OriginalHandler = std::function<bool(OriginalPrint original, int prints)>;

/// Hands over each fingerprint image of the source, with how many there are. `from` is needed for a sample.
/// Throws Error if none can be used; the rest's problems are returned. Errors name the file.
QStringList forEachOriginal(const StudySource& source, const Case* from, const OriginalHandler& take);

OriginalPrint firstOriginal(const StudySource& source, const Case* from);

struct CodecFigures {
    QString codec = {};
    /// As asked for: the file has at most pixels ÷ ratio bytes.
    double ratio = 0;
    /// Why there is no such file. The figures below are then meaningless.
    QString problem = {};
    std::int64_t bytes = 0;
    double meanSquaredError = 0;
    double ssim = 0;
    /// The reconstruction's spectrum less the original's.
    Spectrum spectrumChange = {};
    SurvivalCounts minutiae = {};
    /// The matcher's, against the original.
    double score = 0;
    /// Processor time on one thread. Encoding includes finding the setting that fits.
    double encodeSeconds = 0;
    double decodeSeconds = 0;
};

struct Reconstruction {
    CodecFigures figures;
    Bytes file = {};
    Print print = {};
    MinutiaSurvival survival = {};
};

/// What is compared unless the user says otherwise: every codec but sparse-classic.
QStringList usualCodecs();

struct CodecChoice {
    QStringList codecs = usualCodecs();
    /// For the sparse codecs, in place of the shipped ones.
    std::optional<Dictionary> dictionary = {};
};

/// Every codec at every ratio, on all cores. `take` is called on any thread, one call at a time, with the
/// reconstruction's place in the order of ratios, then codecs.
void reconstruct(const OriginalPrint& original, const CodecChoice& choice, std::span<const double> ratios,
                 const Job& job, const std::function<void(std::size_t place, Reconstruction)>& take);

} // namespace whorl
