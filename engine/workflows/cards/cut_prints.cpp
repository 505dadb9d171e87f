#include "engine/workflows/cards/cut_prints.h"

#include "engine/cards/cutting.h"
#include "engine/cards/slap.h"
#include "engine/core/card_layout.h"
#include "engine/formats/image/codecs/codecs.h"
#include "engine/matching/probe.h"
#include "engine/storage/cards/cards.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/preparation.h"
#include "engine/workflows/internal/print_intake.h"

namespace whorl {
namespace {

PreparedPrint extractedCut(const GreyImage& image, const Cutout& cut, const Sample& sample,
                           PrintFeatures& features) {
    PreparedPrint prepared{.sample = sample};
    prepared.sample.cut = cut;
    prepared.sample.size = {cut.width, cut.height};
    Print print = printAt({cutOut(image, cut), {}, {}, cut}, sample.position, sample.ppi, false);
    prepared.printTemplate = makeSampleTemplate(print.features, prepared.sample);
    prepared.thumbnail = thumbnail(print.image, keptThumbnailSide);
    features = std::move(print.features);
    return prepared;
}

/// Cuts overlap, and the same ink in two of them is no sign that a finger was printed twice.
double scoreOfTwoImpressions(const Probe& probe, const PreparedPrint& one, const PreparedPrint& other) {
    const Comparison comparison = probe.compare(other.printTemplate);
    const Sample &first = one.sample, &second = other.sample;
    if (!first.cut || !second.cut || first.part != second.part)
        return comparison.score;
    const double scale = first.ppi / workingPpi;
    const Point there = rescaled(comparison.alignment(rescaled(first.cut->middle(), 1 / scale)), scale);
    return length(second.cut->toImage(there) - first.cut->centre) < 0.1 * first.ppi ? 0 : comparison.score;
}

std::vector<Cutout> fingersOfPart(const PrintFile& file, const PrintFile::Part& part) try {
    if (!isSlap(part.position) || !part.hasImage || part.mark)
        return {};
    const Print print = takePrint(file.read(part), part.position, file.source().ppi, false);
    return splitSlap(print.features.field, fingersIn(part.position).size(), print.ppi);
} catch (const Error&) {
    return {}; // preparing the part says why
}

} // namespace

PreparedPrint prepareCutPrint(const GreyImage& image, const Cutout& cut, const Sample& sample) {
    PrintFeatures features;
    PreparedPrint prepared = extractedCut(image, cut, sample, features);
    if (isSlap(sample.position))
        splitIntoFingers(prepared, image, features);
    return prepared;
}

void splitIntoFingers(PreparedPrint& slap, const GreyImage& image, const PrintFeatures& features) {
    const Sample& whole = slap.sample;
    const std::vector<Cutout> cuts = splitSlap(features.field, fingersIn(whole.position).size(), whole.ppi);
    Sample finger = whole;
    finger.block = whole.cut ? whole.block : whole.position;
    const Cutout within = whole.cut.value_or(Cutout{.centre = {}, .width = 1, .height = 1});
    slap.fingers.resize(cuts.size());
    runTogether(cuts.size(), [&](std::size_t index) {
        PrintFeatures unused;
        slap.fingers[index] = extractedCut(image, onWholePixels(within.nested(cuts[index])), finger, unused);
    });
}

std::vector<PrintFile::Part> withSlapsSplit(const PrintFile& file,
                                            const std::vector<PrintFile::Part>& parts) {
    std::vector<PrintFile::Part> split;
    for (PrintFile::Part part : parts) {
        const std::vector<Cutout> cuts = fingersOfPart(file, part);
        if (cuts.size() < 2) {
            split.push_back(part);
            continue;
        }
        for (const Cutout& cut : cuts) {
            part.cut = onWholePixels(cut);
            part.cut->lean = cut.radians;
            split.push_back(part);
        }
    }
    return split;
}

std::vector<SequenceVerdict> checkAndNameFingers(std::span<PreparedPrint* const> prints) {
    struct Member {
        std::size_t owner;
        PreparedPrint* print;
    };
    std::vector<Member> members;
    std::vector<SequencePrint> sequence;
    for (std::size_t owner = 0; owner < prints.size(); ++owner) {
        const Position position = prints[owner]->sample.position;
        const auto add = [&](PreparedPrint& print) {
            members.push_back({owner, &print});
            sequence.push_back({position, print.sample.quality.value_or(0)});
        };
        if (isSlap(position))
            std::ranges::for_each(prints[owner]->fingers, add);
        else
            add(*prints[owner]);
    }

    std::vector scores(members.size(), std::vector<double>(members.size()));
    runTogether(members.size(), [&](std::size_t one) {
        if (!isRolledBlock(sequence[one].position))
            return;
        const Probe probe(members[one].print->printTemplate);
        for (std::size_t other = 0; other < members.size(); ++other)
            if (other < one || !isRolledBlock(sequence[other].position))
                scores[one][other] = scoreOfTwoImpressions(probe, *members[one].print, *members[other].print);
    });

    std::vector<SequenceVerdict> verdicts(prints.size());
    const std::vector<SequenceVerdict> found =
        checkSequence(sequence, [&](std::size_t one, std::size_t other) { return scores[one][other]; });
    for (std::size_t index = 0; index < members.size(); ++index) {
        const auto [owner, print] = members[index];
        if (print != prints[owner])
            print->sample.position = found[index].finger;
        // An impression of several fingers is in its place if any of them is.
        if (verdicts[owner].state == SequenceVerdict::State::Unverified)
            verdicts[owner] = found[index];
    }
    return verdicts;
}

Sample storePrint(Transaction& transaction, const PreparedPrint& print, SubjectId subject, ByteView original,
                  const std::optional<Card>& card, SampleId slap) {
    constexpr int thumbnailTablePercent = 50;
    Sample sample = print.sample;
    sample.subject = subject;
    sample.card = card;
    sample.slap = slap;
    storeSample(transaction, sample, original, print.printTemplate, print.iris.get());
    if (sample.cut)
        storeThumbnail(transaction, sample.id,
                       writeJpeg({1, 8, print.thumbnail}, thumbnailTablePercent, std::nullopt));
    for (PreparedPrint finger : print.fingers) {
        finger.sample.sha256 = sample.sha256;
        finger.sample.generated = sample.generated;
        storePrint(transaction, finger, subject, original, card, sample.id);
    }
    return sample;
}

} // namespace whorl
