#include "engine/workflows/studies/reconstruction.h"

#include "engine/evaluation/fidelity.h"
#include "engine/formats/image/codec_list.h"
#include "engine/formats/io/platform.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/matching/probe.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/print_intake.h"
#include "engine/workflows/internal/text.h"

#include <QFileInfo>

#include <mutex>

namespace whorl {
namespace {

OriginalPrint originalOfPart(const PrintFile& file, PrintFile::Part part, OriginalFacts facts) {
    OriginalPrint original{
        std::move(facts), takePrint(file.read(part), part.position, file.source().ppi, part.mark), {}, {}};
    const Print& print = original.print;
    original.printTemplate = makeTemplate(print.features);
    original.spectrum = ridgeSpectrum(print.image, print.ppi);
    // A piece of a card has lost whatever its page has.
    part.cut.reset();
    original.facts.lossy = file.readRaster(part).info.lossy;
    original.facts.size = {print.image.width(), print.image.height()};
    original.facts.ppi = print.ppi;
    original.facts.minutiae = static_cast<int>(print.features.minutiae.size());
    original.facts.score = Probe(original.printTemplate).compare(original.printTemplate).score;
    return original;
}

void measureReconstruction(const OriginalPrint& original, Reconstruction& result) {
    CodecFigures& figures = result.figures;
    const double start = threadSeconds();
    GreyImage decoded = decodeImage(result.file).grey;
    figures.decodeSeconds = threadSeconds() - start;

    const Print& source = original.print;
    result.print = printAt({std::move(decoded), {}, {}}, source.position, source.ppi, source.mark);
    result.print.reconstruction = detectSparseFile(result.file).has_value();
    const Print& copy = result.print;
    result.survival = minutiaSurvival(source.features.minutiae, copy.features.minutiae);
    figures.bytes = std::ssize(result.file);
    figures.meanSquaredError = meanSquaredError(source.image, copy.image);
    figures.ssim = structuralSimilarity(source.image, copy.image);
    figures.spectrumChange = ridgeSpectrum(copy.image, copy.ppi);
    for (std::size_t band = 0; band < original.spectrum.size(); ++band)
        figures.spectrumChange[band] -= original.spectrum[band];
    figures.minutiae = result.survival.counts();
    figures.score = Probe(makeTemplate(copy.features)).compare(original.printTemplate).score;
}

Reconstruction reconstructWith(const Codec& codec, const OriginalPrint& original, CodecFigures asked,
                               const Job& job) {
    Reconstruction result{std::move(asked)};
    const GreyImage& image = original.print.image;
    const auto maxBytes =
        static_cast<std::size_t>(static_cast<double>(image.cells().size()) / result.figures.ratio);
    try {
        const double start = threadSeconds();
        result.file = codec.compressToSize(image, original.print.ppi, maxBytes, job);
        result.figures.encodeSeconds = threadSeconds() - start;
        if (result.file.size() > maxBytes)
            fail(WorkflowText::tr("its smallest file has %L1 bytes, and there is room for %L2")
                     .arg(result.file.size())
                     .arg(maxBytes));
        measureReconstruction(original, result);
    } catch (const Error& error) {
        result.figures.problem = messageOf(error);
    }
    return result;
}

} // namespace

QStringList usualCodecs() {
    QStringList codecs = codecNames();
    codecs.removeIf([](const QString& codec) { return sparseMethodOf(codec) == SparseMethod::Classic; });
    return codecs;
}

QStringList forEachOriginal(const StudySource& source, const Case* from, const OriginalHandler& take) {
    const std::optional<Sample> sample =
        source.sample != 0 ? std::optional(requireSample(*from, source.sample)) : std::nullopt;
    const QString place = sample ? sample->fileName : source.file.path;
    if (sample && !sample->hasImage)
        fail(at(place, WorkflowText::tr("it holds no image of a fingerprint")));
    const Bytes bytes = sample ? readOriginal(*from, sample->original)
                               : readPrintFile(place, from ? from->path() : QString());
    const PrintFile file =
        naming(place, [&] { return PrintFile(bytes, sample ? sourceOf(*sample) : source.file); });
    std::vector<PrintFile::Part> parts = file.parts();
    std::erase_if(
        parts, [](const PrintFile::Part& part) { return !part.hasImage || !isFingerprint(part.position); });
    if (parts.empty())
        fail(at(place, WorkflowText::tr("it holds no image of a fingerprint")));

    QStringList problems;
    const Sha256 hash = sha256(bytes);
    for (const PrintFile::Part& part : parts) {
        OriginalFacts facts{source, QFileInfo(file.placeOf(part)).fileName(), hash};
        if (sample) {
            facts.name = QStringLiteral("%1, %2 (%3)")
                             .arg(sample->reference, positionName(sample->position), sample->fileName);
        } else {
            facts.source.file.path = QFileInfo(place).absoluteFilePath();
            facts.source.file.part = part.index;
        }
        std::optional<OriginalPrint> original;
        try {
            original = originalOfPart(file, part, facts);
        } catch (const Error& error) {
            problems.append(at(sample ? facts.name : file.placeOf(part), messageOf(error)));
            continue;
        }
        if (!take(std::move(*original), static_cast<int>(parts.size())))
            break;
    }
    if (problems.size() == std::ssize(parts))
        fail(problems.front());
    return problems;
}

OriginalPrint firstOriginal(const StudySource& source, const Case* from) {
    OriginalPrint first;
    forEachOriginal(source, from, [&](OriginalPrint original, int /*prints*/) {
        first = std::move(original);
        return false;
    });
    return first;
}

void reconstruct(const OriginalPrint& original, const CodecChoice& choice, std::span<const double> ratios,
                 const Job& job, const std::function<void(std::size_t, Reconstruction)>& take) {
    std::vector<std::shared_ptr<const Codec>> codecs;
    for (const QString& name : choice.codecs)
        codecs.push_back(codecNamed(name, choice.dictionary));
    std::mutex taking;
    runTogether(ratios.size() * codecs.size(), [&](std::size_t place) {
        job.throwIfCancelled();
        const std::size_t codec = place % codecs.size();
        Reconstruction result = reconstructWith(
            *codecs[codec], original, {choice.codecs.at(codec), ratios[place / codecs.size()]}, job);
        const std::lock_guard lock(taking);
        take(place, std::move(result));
    });
}

} // namespace whorl
