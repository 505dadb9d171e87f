#include "engine/workflows/studies/study.h"

#include "engine/formats/image/codec_list.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/conversion.h"
#include "engine/workflows/dictionaries/training_images.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/studies/saved_studies.h"

#include <QRegularExpression>

#include <set>

namespace whorl {
namespace {

void checkStudySize(std::size_t sources) {
    if (sources > maxStudySources)
        fail(WorkflowText::tr("that is more than %L1 prints; choose fewer").arg(maxStudySources));
}

std::vector<StudySource> sourcesInFiles(const StudyRequest& request) {
    const QStringList paths = trainingFiles(request.files);
    checkStudySize(paths.size());
    std::vector<StudySource> sources;
    for (const QString& path : paths)
        sources.emplace_back(StudySource{request.defaults}).file.path = path;
    if (sources.empty())
        fail(at(request.files.join(u", "), WorkflowText::tr("there are no images here")));
    return sources;
}

Study emptyStudyOf(const StudyRequest& request) {
    Study study{.time = QDateTime::currentDateTimeUtc(),
                .softwareVersion = QStringLiteral(WHORL_VERSION),
                .codecs = request.choice.codecs,
                .ratios = request.ratios};
    if (study.codecs.isEmpty() || study.ratios.empty())
        fail(WorkflowText::tr("choose at least one codec and one ratio"));
    std::ranges::sort(study.ratios);
    for (const QString& codec : std::as_const(study.codecs)) {
        // Refuses an unknown name, or a dictionary that does not serve, before any work is done.
        codecNamed(codec, request.choice.dictionary);
        if (const auto method = sparseMethodOf(codec))
            study.dictionaries << describe(request.choice.dictionary.value_or(Dictionary::shipped(*method)));
    }
    study.dictionaries.removeDuplicates();
    return study;
}

} // namespace

std::vector<SampleId> chosenSamples(const Case& from, const GalleryChoice& choice, const Job& job) {
    std::vector<Subject> subjects =
        choice.subjects.isEmpty() ? listSubjects(from, {choice.filter}) : std::vector<Subject>();
    for (const QString& reference : choice.subjects)
        subjects.push_back(requireSubject(from, reference));
    std::vector<SampleId> samples;
    for (const Subject& subject : subjects) {
        job.throwIfCancelled();
        for (const Sample& sample : samplesOfSubject(from, subject.id))
            if (sample.hasImage && sample.slap == 0 && isFingerprint(sample.position) &&
                (choice.position == Position::Unknown || choice.position == sample.position))
                samples.push_back(sample.id);
        checkStudySize(samples.size());
    }
    if (samples.empty())
        fail(at(from.path(), WorkflowText::tr("none of the chosen samples is an image of a fingerprint")));
    return samples;
}

StudyOutcome runStudy(const StudyRequest& request, const Job& job) {
    StudyOutcome outcome{emptyStudyOf(request)};
    Study& study = outcome.study;
    std::optional<Case> target;
    if (!request.casePath.isEmpty())
        target.emplace(request.casePath);
    std::vector<StudySource> sources;
    if (!request.gallery)
        sources = sourcesInFiles(request);
    else
        for (const SampleId sample : chosenSamples(target.value(), *request.gallery, job))
            sources.push_back({{}, sample});

    const std::int64_t steps = std::ssize(study.ratios) * study.codecs.size();
    for (std::int64_t source = 0; source < std::ssize(sources); ++source) {
        job.throwIfCancelled();
        std::int64_t done = 0;
        const auto studyOne = [&](const OriginalPrint& original, int prints) {
            StudiedImage image{original.facts, std::vector<CodecFigures>(steps)};
            reconstruct(original, request.choice, study.ratios, job,
                        [&](std::size_t place, Reconstruction made) {
                            image.results[place] = std::move(made.figures);
                            job.report(source * steps + ++done / prints, std::ssize(sources) * steps);
                        });
            if (image.original.lossy)
                outcome.warnings << at(
                    image.original.name,
                    WorkflowText::tr("already compressed with loss, so left out of the averages"));
            study.images.push_back(std::move(image));
            return true;
        };
        try {
            outcome.problems << forEachOriginal(sources[source], target ? &*target : nullptr, studyOne);
        } catch (const Error& error) {
            outcome.problems << messageOf(error);
        }
    }
    if (study.images.empty())
        fail(outcome.problems.front());
    study.unusable = static_cast<int>(outcome.problems.size());
    study.imageCount = static_cast<int>(study.images.size());

    // Hours of work are not thrown away because the case is read-only, or the disk is full.
    try {
        if (target)
            saveStudy(*target, study);
    } catch (const Error& error) {
        (target->readOnly() ? outcome.warnings : outcome.problems)
            << WorkflowText::tr("the study was not saved: %1").arg(messageOf(error));
    }
    return outcome;
}

std::vector<double> parseRatios(const QString& text) {
    static const QRegularExpression toOne(R"(\s*:\s*1(?![\d.]))"), between(R"([,;\s]+)");
    std::set<double> ratios;
    for (const QString& word : QString(text).remove(toOne).split(between, Qt::SkipEmptyParts)) {
        const double ratio = word.toDouble();
        if (std::isnan(ratio) || ratio < Compression::minRatio || ratio > Compression::maxRatio)
            fail(WorkflowText::tr("\"%1\" is not a ratio from %2 to %L3")
                     .arg(word)
                     .arg(Compression::minRatio)
                     .arg(Compression::maxRatio));
        ratios.insert(ratio);
    }
    if (ratios.empty() || ratios.size() > maxStudyRatios)
        fail(WorkflowText::tr("give from 1 to %1 ratios, as in 10,15,20").arg(maxStudyRatios));
    return {ratios.begin(), ratios.end()};
}

} // namespace whorl
