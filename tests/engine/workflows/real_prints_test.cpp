#include "engine/workflows/file_lists.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/test_registry.h"

namespace whorl {

/// On prints that no model was trained on.
class RealPrintsTest : public QObject {
    Q_OBJECT
    test::CaseFolder folder_;

private slots:
    void initTestCase() {
        WHORL_NEEDS_SHARED_DATA();
        folder_.enrolAll(
            enrolItemsOf(readManifest(test::sharedData("fvc/gallery.csv"), ManifestUse::Enrolment)));
    }

    void liveScansFromSixSensorsFindTheirMates() {
        const auto probes = readManifest(test::sharedData("fvc/probes.csv"), ManifestUse::Enrolment);
        std::size_t found = 0;
        folder_.searcher.search(
            folder_.target, queriesOf(probes), {.top = 1}, Job(), [&](const SearchOutcome& outcome) {
                const auto& list = outcome.search.candidates;
                found += !list.empty() && list.front().reference == probes[outcome.query].subject ? 1 : 0;
            });
        QCOMPARE(probes.size(), 420U);
        QCOMPARE_GE(found, 416U);
    }

    void aRealLatentAmongWritingFindsItsMate() {
        folder_.enrolOne({.path = test::sharedData("ansi-nist/type-9-4-iafis.an2")}, "mate");
        const SavedSearch search =
            folder_.search({.path = test::sharedData("ansi-nist/type-7-latent.an2")}, {.mark = true}).search;
        QCOMPARE(search.candidates.at(0).reference, "mate");
        QVERIFY(search.isNotable(search.candidates.at(0)));
        QVERIFY(!search.isNotable(search.candidates.at(1)));
    }
};

WHORL_TEST(RealPrintsTest)

} // namespace whorl

#include "real_prints_test.moc"
