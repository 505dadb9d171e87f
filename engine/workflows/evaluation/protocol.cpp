#include "engine/workflows/evaluation/protocol.h"

#include "engine/workflows/evaluation/case_gallery.h"
#include "engine/workflows/file_lists.h"
#include "engine/workflows/internal/text.h"

#include <QFileInfo>
#include <QHash>

#include <algorithm>
#include <numeric>

namespace whorl {
namespace {

std::vector<std::size_t> addManifest(const QString& path, const PrintSource& defaults, bool mark,
                                     std::vector<LabelledSample>& samples) {
    const std::vector<ManifestRow> rows = readManifest(path, ManifestUse::Enrolment);
    if (samples.size() + rows.size() > maxEvaluatedSamples)
        fail(at(path,
                WorkflowText::tr("an evaluation takes up to %L1 files in all").arg(maxEvaluatedSamples)));
    const std::vector<EnrolItem> items = enrolItemsOf(rows, defaults);
    std::vector<std::size_t> added;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const PrintSource& source = items[row].source;
        added.push_back(samples.size());
        samples.push_back({source, rows[row].subject, rows[row].query, mark && !isIris(source.position)});
    }
    return added;
}

std::vector<std::size_t> addGallery(const EvaluationRequest& request, std::vector<LabelledSample>& samples) {
    if (request.casePath.isEmpty())
        return addManifest(request.gallery, request.defaults, false, samples);
    samples = labelledSamplesOf(request.casePath, request.crossValidate);
    std::vector<std::size_t> all(samples.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// The same for two rows that name one print, however they spell its path.
QString identityOf(const LabelledSample& sample) {
    if (sample.stored != 0)
        return QStringLiteral("#%1").arg(sample.stored);
    const QFileInfo file(sample.source.path);
    return QString::number(codeOf(sample.source.position)) +
           (file.exists() ? file.canonicalFilePath() : file.filePath());
}

void refuseSelfComparison(const Protocol& protocol, const Fold& given) {
    QSet<QString> enrolled;
    for (const std::size_t sample : given.gallery)
        enrolled.insert(identityOf(protocol.samples[sample]));
    for (const std::size_t probe : given.probes)
        if (enrolled.contains(identityOf(protocol.samples[probe])))
            fail(at(
                protocol.samples[probe].source.path,
                WorkflowText::tr("it is both a probe and in the gallery, and would be compared with itself; "
                                 "list it once, or cross-validate (--cross-validate)")));
}

/// Fold k enrols each finger's k-th impression. Fingers that the given gallery lacks stay out of every one.
std::vector<Fold> crossValidationFolds(const Protocol& protocol, const Fold& given) {
    struct Finger {
        std::vector<std::size_t> impressions;
        bool enrolled = false;
    };
    std::vector<Finger> fingers;
    QHash<QString, std::vector<std::size_t>> fingersOfSubject;
    QSet<QString> seen;
    std::size_t foldCount = 0;
    for (std::size_t sample = 0; sample < protocol.samples.size(); ++sample) {
        const LabelledSample& labelled = protocol.samples[sample];
        if (seen.contains(identityOf(labelled)))
            continue;
        seen.insert(identityOf(labelled));
        std::vector<std::size_t>& own = fingersOfSubject[labelled.subject];
        std::vector<std::size_t> fitting;
        std::ranges::copy_if(own, std::back_inserter(fitting), [&](std::size_t finger) {
            return protocol.comparable(fingers[finger].impressions.front(), sample);
        });
        const auto needsPosition = [&](std::size_t doubtful) {
            fail(at(protocol.samples[doubtful].source.path,
                    WorkflowText::tr("cross-validation needs its position, since subject %1 "
                                     "has several fingers or eyes")
                        .arg(labelled.subject)));
        };
        if (fitting.size() > 1)
            needsPosition(sample);
        if (fitting.empty()) {
            fitting.push_back(own.emplace_back(fingers.size()));
            fingers.push_back({{}, sample < given.gallery.size()});
        }
        Finger& finger = fingers[fitting.front()];
        // The first has no position, and would join two different fingers.
        if (!std::ranges::all_of(finger.impressions,
                                 [&](std::size_t other) { return protocol.comparable(other, sample); }))
            needsPosition(finger.impressions.front());
        finger.impressions.push_back(sample);
        foldCount = std::max(foldCount, finger.enrolled ? finger.impressions.size() : 0);
    }

    constexpr std::size_t mostFolds = 20;
    std::vector<Fold> folds(std::min(foldCount, mostFolds));
    for (std::size_t fold = 0; fold < folds.size(); ++fold)
        for (const auto& [impressions, enrolled] : fingers)
            for (std::size_t turn = 0; turn < impressions.size(); ++turn)
                (enrolled && turn == fold % impressions.size() ? folds[fold].gallery : folds[fold].probes)
                    .push_back(impressions[turn]);
    return folds;
}

bool anyProbeHasMate(const Protocol& protocol) {
    const Fold& fold = protocol.folds.front();
    QMultiHash<QString, std::size_t> enrolled;
    for (const std::size_t sample : fold.gallery)
        enrolled.insert(protocol.samples[sample].subject, sample);
    return std::ranges::any_of(fold.probes, [&](std::size_t probe) {
        return std::ranges::any_of(enrolled.values(protocol.samples[probe].subject),
                                   [&](std::size_t sample) { return protocol.comparable(probe, sample); });
    });
}

} // namespace

Protocol Protocol::restrictedTo(bool (*wanted)(Position)) const {
    Protocol part = *this;
    for (Fold& fold : part.folds)
        for (std::vector<std::size_t>* side : {&fold.gallery, &fold.probes})
            std::erase_if(*side,
                          [&](std::size_t sample) { return !wanted(samples[sample].source.position); });
    return part;
}

bool Protocol::hasProbes() const {
    return std::ranges::any_of(folds, [](const Fold& fold) { return !fold.probes.empty(); });
}

std::optional<std::size_t> Protocol::mateOf(int fold, std::size_t probe) const {
    for (const std::size_t sample : folds[fold].gallery)
        if (areMates(probe, sample))
            return sample;
    return std::nullopt;
}

bool Protocol::comparable(std::size_t a, std::size_t b) const {
    const Position first = samples[a].source.position, second = samples[b].source.position;
    if (isIris(first) && isIris(second))
        return first == second || first == Position::Iris || second == Position::Iris;
    return mayShowSameFinger(first, second);
}

Protocol readProtocol(const EvaluationRequest& request) {
    if (request.crossValidate && request.mark)
        fail(WorkflowText::tr("marks are never enrolled, so they cannot be cross-validated"));
    Protocol protocol;
    Fold given{addGallery(request, protocol.samples), {}};
    if (!request.probes.isEmpty())
        given.probes = addManifest(request.probes, request.defaults, request.mark, protocol.samples);
    if (!request.crossValidate)
        refuseSelfComparison(protocol, given);
    protocol.folds = request.crossValidate ? crossValidationFolds(protocol, given) : std::vector{given};
    if (protocol.folds.empty() || !anyProbeHasMate(protocol))
        fail(at(
            !request.probes.isEmpty()    ? request.probes
            : request.casePath.isEmpty() ? request.gallery
                                         : request.casePath,
            WorkflowText::tr("no probe has a mate in the gallery: another impression with the same subject, "
                             "and of the same finger or eye")));
    return protocol;
}

} // namespace whorl
