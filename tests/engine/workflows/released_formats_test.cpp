#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/storage/examination/reading.h"
#include "engine/storage/inbox/hits.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/cards/card_queue.h"
#include "engine/workflows/check.h"
#include "engine/workflows/search.h"
#include "engine/workflows/stored_print.h"
#include "engine/workflows/studies/saved_studies.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

namespace whorl {

/// Each file is a case of generated prints in a released format. It is never made again: every later release
/// must open it whole.
class ReleasedFormatsTest : public QObject {
    Q_OBJECT
private slots:
    void aCaseOfFormat1OpensWhole() {
        const test::ScratchFolder folder;
        Case target(folder.write("copy.whorl", test::contentOf(WHORL_RELEASED_CASES "/format-1.whorl")));
        QCOMPARE(checkCase(target, Job()).damage, QStringList());
        const Subject subject = requireSubject(target, "GENERATED-1");
        QCOMPARE(subjectDetails(target, subject.id)["Note"], "generated");
        QCOMPARE(missingFingers(target, subject.id)[Position::LeftLittle], "XX");
        QCOMPARE(loadPrint(target, samplesOfSubject(target, subject.id).at(0)).image.width(), 220);

        const SavedSearch saved = loadSearch(target, 1);
        QCOMPARE(saved.options.investigation, "1/27");
        QCOMPARE(saved.candidates.at(0).score, 52.19);
        QCOMPARE(saved.candidates.at(0).matches.at(0).pairs.size(), 25U);
        QCOMPARE(saved.candidates.at(1).subject, 0);

        const Query mark{.stored = {{requireMark(target, "M1").id}}};
        QVERIFY(
            Searcher().search(target, mark, {}, Job()).search.candidates.at(0).matches.at(0).pairs.size() >
            10);
        QCOMPARE(checkCase(target, Job()).damage, QStringList());
    }

    void aCaseOfFormat2OpensWhole() {
        const test::ScratchFolder folder;
        Case target(folder.write("copy.whorl", test::contentOf(WHORL_RELEASED_CASES "/format-2.whorl")));
        QCOMPARE(checkCase(target, Job()).damage, QStringList());
        const Mark mark = loadMark(target, requireMark(target, "M1").id);
        QCOMPARE(mark.conclusions.at(0).reason, "generated");
        QCOMPARE(mark.conclusions[0].verifications.size(), 1U);
        QCOMPARE(listStudies(target).size(), 1U);

        const std::vector<Sample> samples =
            samplesOfSubject(target, requireSubject(target, "GENERATED-1").id);
        QCOMPARE(samples.at(1).position, Position::LeftIris);
        for (const Sample& sample : samples) {
            const SavedSearch search =
                Searcher().search(target, Query{.stored = {{sample.id}}}, {}, Job()).search;
            QVERIFY(search.isNotable(search.candidates.at(0)));
        }
    }

    void theCardsInboxAndDictionariesOfFormat2OpenWhole() {
        const test::ScratchFolder folder;
        Case target(
            folder.write("copy.whorl", test::contentOf(WHORL_RELEASED_CASES "/format-2-cards.whorl")));
        QCOMPARE(checkCase(target, Job()).damage, QStringList());
        const Sample print = samplesOfSubject(target, requireSubject(target, "GENERATED-1").id).at(0);
        QCOMPARE(print.card.value().taken, QDate(2027, 1, 1));
        QCOMPARE(loadPrint(target, print).image.width(), print.cut.value().width);
        QCOMPARE(loadCardQueue(target).at(0).item.subject, "GENERATED-2");

        const std::vector<InboxHit> hits = listHits(target);
        QCOMPARE(hits.size(), 4U);
        QVERIFY(hits[2].dismissed && hits[3].other == print.id);

        // These two are coded with the case's own dictionary, one by each sparse codec.
        QCOMPARE(listDictionaries(target).at(0).name, "Generated");
        for (const char* mark : {"M2", "M3"}) {
            const Query query{.stored = {{requireMark(target, mark).id}}};
            QVERIFY(Searcher().search(target, query, {}, Job()).search.candidates.at(0).score > 100);
        }
    }
};

WHORL_TEST(ReleasedFormatsTest)

} // namespace whorl

#include "released_formats_test.moc"
