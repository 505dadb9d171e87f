#include "tests/benchmarks/examine/benchmarks.h"
#include "tests/engine/examination/bench_folder.h"
#include "tests/engine/examination/hard_marks.h"

#include <cstdio>

namespace whorl::bench {
namespace {

using namespace test;

constexpr int firstMarkupFinger = 20'000;

struct HardKind {
    const char* name;
    std::function<GreyImage(const GreyImage& mark, int number)> spoil;
};

bool measureKind(BenchFolder& folder, const std::vector<GeneratedPrint>& marks, const HardKind& kind) {
    int missed = 0, byMarkup = 0, byBoth = 0;
    for (int number = 0; number < std::ssize(marks); ++number) {
        const GreyImage image = kind.spoil(marks[number].image, number);
        const SampleId mark =
            importMarks(folder.target, {}, {}, {folder.writeImage("mark.bmp", image), workingPpi}, Job())
                .marks.at(0)
                .id;
        const auto atRankOne = [&](FeatureSource features) {
            const std::vector<Candidate> list =
                folder.searchMark({.sample = mark, .features = features}, {.top = 2}).search.candidates;
            return list.size() == 2 && list[0].reference == QString::number(number) &&
                   list[0].score > list[1].score;
        };
        if (atRankOne(FeatureSource::Automatic))
            continue;
        ++missed;
        folder.edit(mark, [&](AnalysisContent& content) { content.markup = trueMarkup(marks[number]); });
        byMarkup += atRankOne(FeatureSource::Examiner);
        byBoth += atRankOne(FeatureSource::Both);
    }
    std::printf("%-22s %3d of %zu missed; of those at rank 1: %3d by the markup, %3d by both\n", kind.name,
                missed, marks.size(), byMarkup, byBoth);
    return 2 * std::min(byMarkup, byBoth) >= missed;
}

} // namespace

bool measureMarkup(int fingers, int markCount) {
    BenchFolder folder;
    std::vector<EnrolItem> items;
    std::vector<GeneratedPrint> marks;
    for (int number = 0; number < fingers; ++number) {
        const GeneratedFinger finger(firstMarkupFinger + number);
        const GreyImage rolled =
            finger.impression({.seed = 1, .kind = ImpressionKind::Rolled, .look = ImpressionLook::Inked})
                .image;
        items.push_back(
            {{folder.writeImage(QStringLiteral("%1.bmp").arg(number), rolled)}, QString::number(number)});
        if (number < markCount)
            marks.push_back(finger.mark({.seed = 2, .difficulty = 1}));
    }
    folder.enrolAll(items);
    std::printf("Generated marks of the greatest difficulty, against %d generated rolled prints\n", fingers);
    bool met = true;
    for (const HardKind& kind : std::vector<HardKind>{
             {"as generated", [](const GreyImage& mark, int) { return mark; }},
             {"faded, under grain",
              [](const GreyImage& mark, int number) { return faded(mark, 36, number); }},
             {"under another mark", [](const GreyImage& mark, int number) {
                  return overlapped(mark, GeneratedFinger(number).mark({.difficulty = 0.5F}).image);
              }}})
        met &= measureKind(folder, marks, kind);
    return met;
}

} // namespace whorl::bench
