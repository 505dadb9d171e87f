#include "engine/workflows/indexing/distractors.h"

#include "engine/formats/minutiae/minutiae_record.h"
#include "engine/matching/print_template.h"
#include "engine/matching/screening_record.h"
#include "engine/storage/subjects.h"
#include "engine/storage/templates.h"
#include "engine/synthesis/distractors.h"
#include "engine/synthesis/random.h"
#include "engine/workflows/internal/pipeline.h"

#include <numeric>

namespace whorl {
namespace {

constexpr std::size_t distractorsPerSubject = 10;
constexpr int siblingsPerFamily = 8;

/// Minutiae, best first, with the descriptors that their ridges gave them. The ridges themselves are dropped:
/// they would be four fifths of the case.
struct DescribedFinger {
    PrintFeatures features;
    std::vector<Descriptor> descriptors;
};

DescribedFinger describedFinger(std::uint64_t seed, int sibling) {
    DescribedFinger finger{distractorFeatures(seed, ImpressionKind::Rolled, sibling), {}};
    std::vector<Minutia>& minutiae = finger.features.minutiae;
    minutiae.resize(std::min<std::size_t>(minutiae.size(), mostDescribed));
    finger.descriptors = describe(sampleSurroundings(minutiae, static_cast<int>(minutiae.size()),
                                                     std::exchange(finger.features.field, {})));
    return finger;
}

/// A quarter from each of four siblings, cut at any angle near the middle.
DescribedFinger piecedFinger(std::span<const DescribedFinger> siblings, std::uint64_t seed) {
    Random random(seed);
    DescribedFinger pieced{siblings.front().features, {}};
    const Point centre =
        Point{pieced.features.width / 2.0F, pieced.features.height / 2.0F} + random.offset({70, 70});
    const Point turn = unitVector(random.angle());
    std::array<int, siblingsPerFamily> order{};
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::pair<Minutia, Descriptor>> taken;
    for (int quarter = 0; quarter < 4; ++quarter) {
        std::swap(order[quarter], order[quarter + random.below(siblingsPerFamily - quarter)]);
        const auto& [features, descriptors] = siblings[order[quarter]];
        for (std::size_t i = 0; i < descriptors.size(); ++i)
            if (const Point at = turned(features.minutiae[i].position - centre, turn);
                (at.x < 0 ? 1 : 0) + (at.y < 0 ? 2 : 0) == quarter)
                taken.emplace_back(features.minutiae[i], descriptors[i]);
    }
    std::ranges::stable_sort(taken, std::greater(), [](const auto& one) { return one.first.quality; });
    taken.resize(std::min<std::size_t>(taken.size(), mostDescribed));
    pieced.features.minutiae.clear();
    for (const auto& [minutia, descriptor] : taken) {
        pieced.features.minutiae.push_back(minutia);
        pieced.descriptors.push_back(descriptor);
    }
    return pieced;
}

struct Distractor {
    Sample sample;
    PrintTemplate printTemplate;
    /// A minutiae record, from which a later release can make its template again.
    Bytes original;
};

Distractor distractorOf(const DescribedFinger& finger, std::size_t index) {
    const PrintFeatures& features = finger.features;
    const auto position = static_cast<Position>(index % distractorsPerSubject + 1);
    Bytes original = writeMinutiaeRecord({features, position}, MinutiaeFormat::Iso19794);
    return {{.reference =
                 QStringLiteral("DISTRACTOR-%1").arg(index / distractorsPerSubject + 1, 6, 10, QChar(u'0')),
             .position = position,
             .sha256 = sha256(original),
             .fileName = QStringLiteral("generated.iso"),
             .hasImage = false,
             .size = {features.width, features.height},
             .quality = features.quality,
             .templateVersion = templateVersion,
             .minutiaCount = static_cast<int>(features.minutiae.size()),
             .pattern = features.pattern},
            describedTemplate(features, finger.descriptors),
            std::move(original)};
}

void storeDistractors(Transaction& transaction, std::vector<Distractor>& distractors) {
    std::vector<Sample> samples;
    for (Distractor& made : distractors) {
        Sample& sample = made.sample;
        if (!samples.empty() && samples.back().reference == sample.reference)
            sample.subject = samples.back().subject;
        else if (const auto found = findSubject(transaction.target(), sample.reference))
            sample.subject = found->id;
        else
            sample.subject = addSubject(transaction, {.reference = sample.reference, .generated = true});
        sample.original = storeOriginal(transaction, made.original, sample.sha256);
        samples.push_back(std::move(sample));
    }
    addGeneratedSamples(transaction, samples);
    for (std::size_t index = 0; index < samples.size(); ++index)
        storeTemplate(transaction, samples[index], distractors[index].printTemplate.screening,
                      distractors[index].printTemplate.detail);
}

} // namespace

void addDistractors(Transaction& transaction, std::size_t count, const Job& job, std::size_t mostUnrelated) {
    const std::size_t reuse = std::max<std::size_t>(1, (count + mostUnrelated - 1) / mostUnrelated);
    const std::size_t perFamily = reuse * siblingsPerFamily;
    const std::size_t perRun = perFamily * (256 / perFamily + 1);
    runInOrder((count + perRun - 1) / perRun, job, [&](std::size_t run) -> Delivery {
        const auto made = std::make_shared<std::vector<Distractor>>();
        std::array<DescribedFinger, siblingsPerFamily> siblings;
        for (std::size_t index = run * perRun; index < std::min(count, (run + 1) * perRun); ++index) {
            if (reuse > 1 && index % perFamily == 0)
                for (int sibling = 0; sibling < siblingsPerFamily; ++sibling)
                    siblings[sibling] = describedFinger(index, sibling);
            made->push_back(
                distractorOf(reuse > 1 ? piecedFinger(siblings, index) : describedFinger(index, 0), index));
        }
        return [&transaction, made] { storeDistractors(transaction, *made); };
    });
}

} // namespace whorl
