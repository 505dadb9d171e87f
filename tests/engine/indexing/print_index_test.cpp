#include "engine/core/error.h"
#include "engine/indexing/print_index.h"
#include "engine/synthesis/random.h"
#include "tests/engine/matching/generated_templates.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/test_registry.h"

#include <numeric>

namespace whorl {

class PrintIndexTest : public QObject {
    Q_OBJECT

    static constexpr int fingers = 20, probes = 5;
    std::vector<IndexedPrint> gallery_, probes_;

    static void addMethodRows() {
        QTest::addColumn<int>("method");
        for (const IndexMethod method : indexMethods)
            QTest::newRow(std::string(indexKey(method)).c_str()) << static_cast<int>(method);
    }
    static IndexSettings rowsSettings() {
        QFETCH(const int, method);
        return {.method = static_cast<IndexMethod>(method)};
    }

    std::vector<Affinity> affinities(const PrintIndex& index, const IndexedPrint& probe) const {
        const auto query = index.prepare(probe);
        std::vector<Affinity> all;
        all.reserve(gallery_.size());
        for (const IndexedPrint& print : gallery_)
            all.push_back(query->affinity(index.code(print)));
        return all;
    }

private slots:
    void initTestCase() {
        for (int finger = 0; finger < fingers; ++finger)
            gallery_.push_back({test::generatedTemplate(finger, 0, ImpressionKind::Rolled)});
        for (int finger = 0; finger < probes; ++finger)
            probes_.push_back({test::generatedTemplate(finger, 1, ImpressionKind::Rolled)});
    }

    void storedRulesRetrieveTheMate_data() { addMethodRows(); }
    void storedRulesRetrieveTheMate() {
        const auto trained = trainIndex(rowsSettings(), gallery_);
        const auto loaded = loadIndex(rowsSettings(), trained->rules());
        for (std::size_t probe = 0; probe < probes; ++probe) {
            const std::vector<Affinity> all = affinities(*loaded, probes_[probe]);
            QCOMPARE(all, affinities(*trained, probes_[probe]));
            QCOMPARE(std::ranges::count(greatestAffinities(all, 3), probe), 1);
        }
    }

    void aPrintWithoutMinutiaeHasACodeAndCanBeAQuery_data() { addMethodRows(); }
    void aPrintWithoutMinutiaeHasACodeAndCanBeAQuery() {
        const IndexedPrint blank{makeTemplate({})};
        const auto index = trainIndex(rowsSettings(), {&blank, 1});
        QVERIFY(!index->code(blank).empty());
        const auto query = index->prepare(probes_[0]);
        QCOMPARE_LT(query->affinity(index->code(blank)), query->affinity(index->code(gallery_[0])));
        QCOMPARE(affinities(*index, blank).size(), gallery_.size());
    }

    void damagedCodesAndRulesAreReadOrRefused_data() { addMethodRows(); }
    void damagedCodesAndRulesAreReadOrRefused() {
        const auto index = trainIndex(rowsSettings(), gallery_);
        const auto query = index->prepare(probes_[0]);
        const Bytes whole = index->code(gallery_[0]);
        Random random(1);
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            Bytes code = whole, rules = index->rules();
            for (Bytes* bytes : {&code, &rules}) {
                if (random.chance(0.5F))
                    bytes->resize(random.below(static_cast<int>(bytes->size()) + 1));
                if (!bytes->empty())
                    (*bytes)[random.below(std::min(8, static_cast<int>(bytes->size())))] ^=
                        1 << random.below(8);
            }
            try {
                query->explain(code);
                loadIndex(rowsSettings(), rules);
            } catch (const Error&) {
                ++refused;
            }
        }
        QCOMPARE_GT(refused, 100);
    }

    void eachIndexSaysWhatItSaw() {
        const auto reasonOf = [&](IndexMethod method, int known) {
            const auto index = trainIndex({.method = method}, gallery_);
            return index->prepare(probes_[0])->explain(index->code(gallery_[known]));
        };
        QCOMPARE_GT(std::get<CellsReason>(reasonOf(IndexMethod::Cells, 0)).agreeing, 8);
        QCOMPARE_LT(std::get<CellsReason>(reasonOf(IndexMethod::Cells, 1)).agreeing, 5);
        QCOMPARE_GT(std::get<BucketsReason>(reasonOf(IndexMethod::Hashing, 0)).voting,
                    std::get<BucketsReason>(reasonOf(IndexMethod::Hashing, 1)).voting);
        const auto codes = std::get<CodesReason>(reasonOf(IndexMethod::ReferenceCodes, 1));
        QCOMPARE(codes.symbols.size(), 50U);
        QCOMPARE(codes.distance,
                 std::ranges::count_if(codes.symbols, [](auto one) { return one.query != one.known; }));
    }

    void poresHaveTablesOfTheirOwnWhereBothPrintsShowThem() {
        const auto withPores = [](std::uint64_t touch, std::uint64_t poresOfFinger) {
            const ImpressionOptions options{.seed = touch, .kind = ImpressionKind::Rolled, .ppi = 1000};
            IndexedPrint print{
                makeTemplate(extractFeatures(GeneratedFinger(0).impression(options).image, 1000))};
            for (const Pore& pore : GeneratedFinger(poresOfFinger).impression(options).pores)
                print.pores.push_back(pore.position);
            return print;
        };
        const IndexSettings settings{.method = IndexMethod::Hashing};
        const auto index = trainIndex(settings, gallery_);
        const auto query = index->prepare(withPores(1, 0));
        const Bytes mate = index->code(withPores(0, 0));
        QCOMPARE(std::ssize(std::get<BucketsReason>(query->explain(mate)).hits), 2 * settings.tables);
        QCOMPARE_GT(query->affinity(mate), query->affinity(index->code(withPores(0, 1))));
        QCOMPARE_GT(query->affinity(index->code(gallery_[0])), query->affinity(index->code(gallery_[1])));
    }

    void whiteningFillsTheBucketsMoreEvenly() {
        const auto chanceOfSharing = [&](bool whiten) {
            const IndexSettings settings{.method = IndexMethod::Hashing, .whiten = whiten};
            const auto index = trainIndex(settings, gallery_);
            Grid<std::size_t> buckets;
            for (const IndexedPrint& print : gallery_)
                countInBuckets(settings, index->code(print), buckets);
            const auto sizes = buckets.cells();
            return std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), std::size_t{0});
        };
        QCOMPARE_LT(chanceOfSharing(true), chanceOfSharing(false));
    }

    void theDefaultIndexFindsAMarkOnEveryInstructionSet_data() { test::addInstructionSetRows(); }
    void theDefaultIndexFindsAMarkOnEveryInstructionSet() {
        static const IndexedPrint mark{makeTemplate(extractFeatures(
            GeneratedFinger(2).mark({.seed = 1, .difficulty = 0.2F}).image, workingPpi, {.mark = true}))};
        const auto index = trainIndex({}, {});
        const std::vector<Affinity> usual = affinities(*index, mark);
        WHORL_USE_ROWS_INSTRUCTION_SET();
        QCOMPARE(affinities(*index, mark), usual);
        QCOMPARE(greatestAffinities(affinities(*index, mark), 1), std::vector<std::size_t>{2});
        QCOMPARE(greatestAffinities(affinities(*index, probes_[3]), 1), std::vector<std::size_t>{3});
    }

    void theGreatestComeInOrderAndTiesGoToTheEarlier() {
        const std::vector<Affinity> all{3, 0, 65535, 3, 3, 0};
        QCOMPARE(greatestAffinities(all, 3), (std::vector<std::size_t>{0, 2, 3}));
        QCOMPARE(greatestAffinities(all, 5), (std::vector<std::size_t>{0, 1, 2, 3, 4}));
        QCOMPARE(greatestAffinities(all, 9).size(), all.size());
        QVERIFY(greatestAffinities(all, 0).empty());
    }
};

WHORL_TEST(PrintIndexTest)

} // namespace whorl

#include "print_index_test.moc"
