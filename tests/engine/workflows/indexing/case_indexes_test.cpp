#include "engine/storage/database.h"
#include "engine/storage/subjects.h"
#include "engine/storage/templates.h"
#include "engine/workflows/check.h"
#include "engine/workflows/indexing/distractors.h"
#include "engine/workflows/indexing/gallery_blocks.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/removal.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/test_registry.h"

#include <set>

namespace whorl {

class CaseIndexesTest : public QObject {
    Q_OBJECT

    /// Two blocks of distractors, then S1 to S3.
    struct LargeCase : test::CaseFolder {
        LargeCase() {
            Transaction transaction(target);
            addDistractors(transaction, 297, Job(), 40);
            transaction.commit();
            enrolFingers(3);
        }

        SavedSearch find(int finger, const QString& index, double penetration = 0.2) {
            return search({.path = print(finger, 1)}, {.index = index, .penetration = penetration}).search;
        }
        std::int64_t count(const std::string& rows) {
            return *target.database().integer("SELECT count(*) FROM " + rows);
        }
    };

    static void addIndexRows() {
        QTest::addColumn<QString>("index");
        for (const IndexMethod method : indexMethods)
            QTest::newRow(std::string(indexKey(method)).c_str()) << std::string(indexKey(method)).c_str();
    }

private slots:
    void anIndexPassesItsShareAndChangesNoScore_data() { addIndexRows(); }
    void anIndexPassesItsShareAndChangesNoScore() {
        QFETCH(const QString, index);
        LargeCase folder;
        const SavedSearch whole = folder.search({.path = folder.print(2, 1)}).search;
        QCOMPARE(whole.compared, 300);
        QCOMPARE(whole.retrieval.index, "none");
        QVERIFY(listIndexes(folder.target).empty());

        const SavedSearch search = loadSearch(folder.target, folder.find(2, index).id);
        QCOMPARE(search.compared, 60);
        QCOMPARE(search.options.penetration, 0.2);
        QCOMPARE(search.retrieval.index, index);
        QCOMPARE(search.retrieval.radius.has_value(), index == u"reference-codes");
        QCOMPARE(search.candidates.at(0).reference, "S2");
        QCOMPARE(search.candidates[0].score, whole.candidates.at(0).score);
        QCOMPARE(search.notableScore, whole.notableScore);
        QVERIFY(explainRetrieval(folder.target, index, openPrint({.path = folder.print(2, 1)}),
                                 search.candidates[0].matches[0].sample));
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void anIndexFollowsEnrolmentAndRemoval_data() { addIndexRows(); }
    void anIndexFollowsEnrolmentAndRemoval() {
        QFETCH(const QString, index);
        const IndexMethod method = *indexMethodOf(index.toStdString());
        LargeCase folder;
        folder.find(2, index);
        const auto before = blockStamps(folder.target, static_cast<int>(method));
        const SampleId added = folder.enrolOne({.path = folder.print(4)}, "S4").added.at(0).id;
        const CaseIndex rules = *readCaseIndex(folder.target, method);
        QVERIFY(staleBlockNumbers(folder.target, rules).empty());
        QVERIFY(blockStamps(folder.target, static_cast<int>(method)).at(0) == before.at(0));
        QCOMPARE(folder.find(4, index).candidates.at(0).reference, "S4");

        std::mutex lock;
        const Bytes code =
            rules.rules->code(*TemplateReader{folder.target, lock, {}}.indexedPrint(added, method));
        const auto indexHoldsCode = [&] {
            return !std::ranges::search(readBlock(folder.target, static_cast<int>(method), 1)->bytes, code)
                        .empty();
        };
        QVERIFY(indexHoldsCode());
        removeSubject(folder.target, requireSubject(folder.target, "S4").id);
        QVERIFY(!indexHoldsCode());
        QCOMPARE(folder.find(4, index).gallerySize, 300);
    }

    void aDamagedOrOutdatedIndexIsBuiltAgain_data() {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("codes") << QByteArray(
            "UPDATE index_blocks SET bytes = zeroblob(length(bytes)) WHERE method > 0");
        QTest::newRow("rolls") << QByteArray("UPDATE index_blocks SET bytes = x'00' WHERE method = 0");
        QTest::newRow("lost blocks") << QByteArray("DELETE FROM index_blocks WHERE block = 1");
        QTest::newRow("rules") << QByteArray("UPDATE indexes SET rules = x'0102'");
        QTest::newRow("settings") << QByteArray(R"(UPDATE indexes SET settings = '{"tables": -5}')");
    }
    void aDamagedOrOutdatedIndexIsBuiltAgain() {
        QFETCH(const QByteArray, damage);
        LargeCase folder;
        folder.find(1, "lsh");
        folder.target.database().runScript(damage);
        const Query query{.files = {{.path = folder.print(3, 1)}}};
        QCOMPARE(Searcher()
                     .search(folder.target, query, {.index = "lsh"}, Job())
                     .search.candidates.at(0)
                     .reference,
                 "S3");
        QVERIFY(
            staleBlockNumbers(folder.target, *readCaseIndex(folder.target, IndexMethod::Hashing)).empty());
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void checkFindsARollThatHidesSomeone() {
        LargeCase folder;
        folder.find(1, "auto");
        StoredBlock roll = *readBlock(folder.target, rollMethod, 1);
        roll.bytes.resize(roll.bytes.size() - 26);
        roll.stamp.hash = sha256(roll.bytes);
        Transaction transaction(folder.target);
        storeBlock(transaction, rollMethod, 1, roll);
        transaction.commit();
        QVERIFY(checkCase(folder.target, Job()).damage.join(u' ').contains("an index is damaged"));
        repairIndexes(folder.target, Job());
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void aChangeByAnyCodeReachesTheRoll() {
        LargeCase folder;
        folder.find(1, "auto");
        const SubjectId other = requireSubject(folder.target, "S3").id;
        folder.target.database().run("UPDATE samples SET subject = ? WHERE subject = ?", other,
                                     requireSubject(folder.target, "S1").id);
        const Query query{.files = {{.path = folder.print(1, 1)}}};
        QCOMPARE(Searcher().search(folder.target, query, {}, Job()).search.candidates.at(0).subject, other);
    }

    void eliminationPrintsReachNoIndex() {
        LargeCase folder;
        folder.enrolOne({.path = folder.print(4)}, "Victim", {.elimination = true});
        QCOMPARE(buildIndex(folder.target, {}, Job()).prints, 300);
        QVERIFY(folder.find(4, "auto").candidates.at(0).reference != "Victim");
        const SavedSearch search =
            folder.search({.path = folder.print(4, 1)}, {.elimination = true, .index = "lsh"}).search;
        QCOMPARE(search.candidates.at(0).reference, "Victim");
        QCOMPARE(search.retrieval.index, "none");
    }

    void aReadOnlyCaseIsIndexedInMemory() {
        LargeCase folder;
        folder.reopenReadOnly();
        QCOMPARE(folder.find(2, "reference-codes").candidates.at(0).reference, "S2");
        QCOMPARE(folder.count("index_blocks"), 0);
    }

    void chosenSettingsAreKeptAndARadiusDecidesTheShare() {
        LargeCase folder;
        IndexSettings settings{IndexMethod::ReferenceCodes, 70, 4, ReferenceChoice::ConvexHull, 70};
        buildIndex(folder.target, settings, Job());
        const auto compared = [&] {
            return folder.search({.path = folder.print(2, 1)}, {.index = "reference-codes"}).search.compared;
        };
        QCOMPARE(compared(), 300);
        settings.radius = 0;
        buildIndex(folder.target, settings, Job());
        QCOMPARE(compared(), 0);
        QVERIFY(listIndexes(folder.target) == std::vector{settings});
        removeIndex(folder.target, IndexMethod::ReferenceCodes);
        QCOMPARE(folder.count("index_blocks WHERE method > 0"), 0);
        QCOMPARE(compared(), 150);
    }

    void mirroredSearchesStayWithinThePenetration() {
        LargeCase folder;
        QCOMPARE_LE(folder.search({.path = folder.print(2, 1)}, {.mirrored = true, .penetration = 0.1})
                        .search.compared,
                    30);
    }

    void piecedDistractorsAllDiffer() {
        LargeCase folder;
        std::set<Bytes> records;
        for (SampleId sample = 1; sample <= 297; ++sample) {
            Bytes record;
            QVERIFY(appendScreening(folder.target, sample, templateVersion, record));
            QCOMPARE_GT(record.size(), 1500U);
            records.insert(record);
        }
        QCOMPARE(records.size(), 297U);
        QCOMPARE(folder.count("subjects"), 33);
    }
};

WHORL_TEST(CaseIndexesTest)

} // namespace whorl

#include "case_indexes_test.moc"
