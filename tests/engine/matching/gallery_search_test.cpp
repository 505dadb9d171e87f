#include "engine/core/error.h"
#include "engine/matching/gallery_search.h"
#include "engine/synthesis/distractors.h"
#include "tests/engine/matching/generated_templates.h"
#include "tests/support/test_registry.h"

#include <tbb/global_control.h>

#include <numeric>
#include <set>

namespace whorl {

class GallerySearchTest : public QObject {
    Q_OBJECT
    static constexpr std::size_t mate = 123, copyOfMate = 411, size = 600;
    std::vector<PrintTemplate> templates_;
    Gallery gallery_;
    std::vector<std::size_t> everyone_ = std::vector<std::size_t>(size);
    PrintTemplate query_;
    std::size_t loaded_ = 0;

    std::vector<GalleryHit> search(std::span<const std::size_t> entries, int top, const Job& job = Job()) {
        loaded_ = 0;
        const DetailLoader load = [&](std::size_t entry) {
            ++loaded_;
            return templates_[entry].detail;
        };
        return searchGallery(Probe(query_), gallery_, entries, top, load, job);
    }

private slots:
    void initTestCase() {
        std::iota(everyone_.begin(), everyone_.end(), 0);
        query_ = test::generatedTemplate(1, 1);
        for (const std::size_t entry : everyone_) {
            const bool mated = entry == mate || entry == copyOfMate;
            templates_.push_back(mated ? test::generatedTemplate(1, 0)
                                       : makeTemplate(distractorFeatures(entry, ImpressionKind::Flat)));
            gallery_.add(templates_.back().screening, static_cast<std::int64_t>(entry / 10));
        }
    }

    void listsTheMateFirstWithoutComparingEveryone() {
        const auto hits = search(everyone_, 20);
        QCOMPARE(hits.size(), 20U);
        QCOMPARE(hits[0].entry, mate); // the earlier of two equals
        QCOMPARE(hits[1].entry, copyOfMate);
        QCOMPARE_LT(loaded_, size / 2);
        for (const GalleryHit& hit : hits)
            QCOMPARE(hit.comparison.score, Probe(query_).compare(templates_[hit.entry]).score);
    }

    void listsEachGroupOnce() {
        std::set<std::int64_t> groups;
        for (const GalleryHit& hit : search(everyone_, 1000))
            QVERIFY(groups.insert(gallery_.group(hit.entry)).second);
        QCOMPARE(groups.size(), size / 10);
    }

    void searchesOnlyTheEntriesGiven() {
        const std::vector<std::size_t> some{5, copyOfMate, 500};
        const auto hits = search(some, 20);
        QCOMPARE(hits.size(), 3U);
        QCOMPARE(hits[0].entry, copyOfMate);
        QVERIFY(search({}, 20).empty());
    }

    void oneThreadGivesTheSameList() {
        const auto usual = search(everyone_, 20);
        const tbb::global_control alone(tbb::global_control::max_allowed_parallelism, 1);
        QVERIFY(std::ranges::equal(search(everyone_, 20), usual, {}, &GalleryHit::entry, &GalleryHit::entry));
    }

    void stopsWhenCancelled() {
        Job job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, search(everyone_, 20, job));
    }
};

WHORL_TEST(GallerySearchTest)

} // namespace whorl

#include "gallery_search_test.moc"
