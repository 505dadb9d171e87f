#include "engine/core/error.h"
#include "engine/indexing/reference_codes.h"
#include "engine/synthesis/random.h"
#include "tests/support/test_registry.h"

namespace whorl {

class ReferenceCodesTest : public QObject {
    Q_OBJECT

    /// Column c has a deviation of about c + 1.
    static ImpostorScores spreadScores(int references, int impostors) {
        Random random(1);
        ImpostorScores scores(references, impostors);
        for (int row = 0; row < impostors; ++row)
            for (int column = 0; column < references; ++column)
                scores(column, row) = 10 + random.bell(column + 1.0F);
        return scores;
    }

private slots:
    void theHammingBoundIsThePapers() {
        QCOMPARE(static_cast<int>(hammingBound(20, 3, 6)), 1137);
        QCOMPARE(qRound(hammingBound(7, 2, 1)), 16);
        QVERIFY(std::isfinite(hammingBound(500, 3, 200)));
    }

    void base3CutsAtHalfADeviation() {
        ImpostorScores scores(1, 2);
        scores(0, 0) = 8;
        scores(0, 1) = 12;
        const ReferenceCoder coder(scores, 3);
        for (const auto& [score, symbol] : {std::pair{8.9F, 0}, {9.1F, 1}, {10.9F, 1}, {11.1F, 2}})
            QCOMPARE(coder.symbols(coder.encode({&score, 1})), std::vector{symbol});
    }

    void distanceCountsSymbolsInAnyBaseAndLength() {
        for (int base = 2; base <= ReferenceCoder::largestBase; ++base)
            for (const int length : {1, 50, 64, 65, 250}) {
                const ImpostorScores scores = spreadScores(length, 64);
                Bytes packed;
                ReferenceCoder(scores, base).pack(packed);
                ByteView stored(packed);
                const ReferenceCoder coder(stored);
                const auto codeOf = [&](int row) {
                    return coder.encode({scores.row(row), static_cast<std::size_t>(length)});
                };
                const std::vector<int> one = coder.symbols(codeOf(0)), other = coder.symbols(codeOf(1));
                int differing = 0;
                for (int i = 0; i < length; ++i)
                    differing += one[i] != other[i] ? 1 : 0;
                QCOMPARE(coder.distance(codeOf(0), codeOf(1)), differing);
                QCOMPARE_LT(std::ranges::max(one), base);
                QVERIFY(length < 250 || std::ranges::max(one) == base - 1);
                QVERIFY_THROWS_EXCEPTION(Error, coder.distance(codeOf(0), Bytes(3)));
            }
    }

    void aReferenceThatTracksAnotherIsPassedOver() {
        ImpostorScores scores = spreadScores(6, 400);
        for (int row = 0; row < scores.height(); ++row)
            scores(4, row) = 0.95F * scores(5, row);
        QCOMPARE(chooseReferences(scores, 3, ReferenceChoice::Variance), (std::vector{5, 3, 2}));
        QCOMPARE(chooseReferences(scores, 9, ReferenceChoice::Variance).size(), 6U);
    }

    void theHullPassesOverAReferenceWithinIt() {
        // The first lies between the second and third, and varies more than the last two.
        const std::vector<Point> places{{0, 6}, {-10, 7}, {10, 7}, {-2, -2}, {2, -2}};
        Random random(2);
        ImpostorScores scores(5, 200);
        for (int row = 0; row < scores.height(); ++row) {
            const Point along = unitVector(random.angle());
            for (int column = 0; column < scores.width(); ++column)
                scores(column, row) = dot(places[column], along);
        }
        QCOMPARE(std::ranges::count(chooseReferences(scores, 4, ReferenceChoice::Variance), 0), 1);
        QCOMPARE(std::ranges::count(chooseReferences(scores, 4, ReferenceChoice::ConvexHull), 0), 0);
    }
};

WHORL_TEST(ReferenceCodesTest)

} // namespace whorl

#include "reference_codes_test.moc"
