#include "engine/core/grid_mat.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/io/file.h"
#include "engine/synthesis/random.h"
#include "engine/workflows/file_lists.h"
#include "engine/workflows/irises/eye.h"
#include "tests/benchmarks/support/program.h"
#include "tests/benchmarks/support/workload.h"

#include <QTemporaryDir>

#include <opencv2/imgproc.hpp>

#include <cstdio>

namespace whorl::bench {
namespace {

struct Trait {
    PrintSource known;
    PrintSource probe;
};

/// Each subject's gallery image and last probe.
std::vector<Trait> traitsIn(const QString& folder) {
    QHash<QString, PrintSource> probes;
    for (const EnrolItem& item : enrolItemsOf(probesIn(folder)))
        probes[item.subject] = item.source;
    std::vector<Trait> traits;
    for (const EnrolItem& item : enrolItemsOf(galleryIn(folder)))
        if (probes.contains(item.subject))
            traits.push_back({item.source, probes[item.subject]});
    return traits;
}

/// Shrinks the iris to a radius in pixels, blurs it by one, and adds noise of a deviation in grey levels.
PrintSource degraded(const PrintSource& source, float radius, float noise, const QString& path,
                     Random& random) {
    const std::shared_ptr<const Eye> eye = openEye(source);
    const double scale = radius / eye->iris.outline.limbus.radius;
    cv::Mat small;
    cv::resize(cv::Mat(asMat(eye->image.bytes)).reshape(eye->image.channels), small, {}, scale, scale,
               cv::INTER_AREA);
    cv::GaussianBlur(small, small, {}, 1);
    GreyImage bytes = toGrid<std::uint8_t>(small.reshape(1));
    for (std::uint8_t& value : bytes.cells())
        value = cv::saturate_cast<std::uint8_t>(static_cast<float>(value) + random.bell(noise));
    writeFile(path, encodeImage(Raster{eye->image.channels, 8, bytes}, ImageFormat::Bmp, {}), Overwrite::Yes);
    return {.path = path, .position = Position::Iris};
}

class FusionBench {
public:
    FusionBench(std::vector<Trait> marks, std::vector<Trait> irises)
        : people_(std::min(marks.size(), irises.size())),
          marks_(std::move(marks)),
          irises_(std::move(irises)) {}

    bool run() {
        enrolPeople(whole_, [](std::size_t) { return true; });
        const auto everyone = [](std::size_t) { return true; };
        const std::vector<bool> byMark = misses(whole_, true, false, everyone);
        std::printf("Rank-1 misses of %zu chimeric people. Marks alone: %td\n", people_, count(byMark));
        bool met = true;
        for (const auto& [radius, noise] : {std::pair(32.0F, 12.0F), {30.0F, 24.0F}, {32.0F, 18.0F}}) {
            degradeIrises(radius, noise);
            const auto byIris = count(misses(whole_, false, true, everyone)),
                       fused = count(misses(whole_, true, true, everyone));
            const auto target = std::min(count(byMark), byIris) / 2;
            std::printf(
                "Iris radius %.0f, noise %.0f: irises alone %td (%d refused), score %td (target %td)\n",
                radius, noise, byIris, refused_, fused, target);
            met &= fused <= target;
        }
        std::printf("At the last: union %td, index-codes %td\n",
                    count(misses(whole_, true, true, everyone, Fusion::Union)),
                    count(misses(whole_, true, true, everyone, Fusion::IndexCodes)));

        const auto hasEye = [](std::size_t person) { return person % 2 == 0; };
        Case partial(folder_.filePath("partial.whorl"), Case::Mode::Create);
        enrolPeople(partial, hasEye);
        const auto fused = count(misses(partial, true, true, std::not_fn(hasEye)));
        std::ptrdiff_t alone = 0;
        for (std::size_t person = 0; person < people_; ++person)
            alone += !hasEye(person) && byMark[person];
        std::printf("With no iris on file for every second person, among those: score %td, marks alone %td\n",
                    fused, alone);
        return met && fused <= alone;
    }

private:
    using Chosen = std::function<bool(std::size_t person)>;

    static std::ptrdiff_t count(const std::vector<bool>& missed) { return std::ranges::count(missed, true); }

    void enrolPeople(Case& target, const Chosen& withEye) const {
        std::vector<EnrolItem> items;
        for (std::size_t person = 0; person < people_; ++person) {
            items.push_back({marks_[person].known, QString::number(person)});
            if (withEye(person))
                items.push_back({irises_[person].known, QString::number(person)});
        }
        enrol(target, items, {}, Job(), {});
    }

    void degradeIrises(float radius, float noise) {
        Random random(1);
        degraded_.clear();
        for (std::size_t person = 0; person < people_; ++person)
            degraded_.push_back(degraded(irises_[person].probe, radius, noise,
                                         folder_.filePath(QStringLiteral("%1.bmp").arg(person)), random));
    }

    /// For each person searched. A tie is a miss.
    std::vector<bool> misses(Case& target, bool mark, bool iris, const Chosen& searched,
                             Fusion fusion = Fusion::Score) {
        std::vector<Query> queries;
        for (std::size_t person = 0; person < people_; ++person) {
            if (!searched(person))
                continue;
            Query& query = queries.emplace_back(Query{.label = QString::number(person)});
            if (mark)
                query.files.push_back(marks_[person].probe);
            if (iris)
                query.files.push_back(degraded_[person]);
        }
        std::vector<bool> missed;
        refused_ = 0;
        Searcher().search(
            target, queries, {.mark = true, .fusion = fusion}, Job(), [&](const SearchOutcome& outcome) {
                const std::vector<Candidate>& list = outcome.search.candidates;
                refused_ += static_cast<int>(outcome.problems.size());
                missed.push_back(list.empty() || list[0].reference != queries[outcome.query].label ||
                                 (list.size() > 1 && list[1].score == list[0].score));
            });
        return missed;
    }

    std::size_t people_;
    std::vector<Trait> marks_;
    std::vector<Trait> irises_;
    std::vector<PrintSource> degraded_;
    int refused_ = 0;
    QTemporaryDir folder_;
    Case whole_{folder_.filePath("whole.whorl"), Case::Mode::Create};
};

} // namespace
} // namespace whorl::bench

int main(int argc, char** argv) {
    using namespace whorl::bench;
    const Usage usage{"Counts the rank-1 misses of chimeric people, each a mark and a degraded iris.",
                      {"MARKS IRISES..., each a folder with gallery.csv and probes.csv"}};
    return runBenchmark(argc, argv, usage, [](const Arguments& given) {
        if (given.at(1).isEmpty())
            given.refuse();
        std::vector<Trait> irises;
        for (const QString& folder : given.positionalArguments().mid(1))
            std::ranges::copy(traitsIn(folder), std::back_inserter(irises));
        return FusionBench(traitsIn(given.at(0)), irises).run();
    });
}
