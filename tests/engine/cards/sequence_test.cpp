#include "engine/cards/sequence.h"
#include "tests/support/test_registry.h"

namespace whorl {

class SequenceTest : public QObject {
    Q_OBJECT

    using State = SequenceVerdict::State;

    /// Each print is a block and the finger that it shows; finger 0 is like no other.
    static std::vector<SequenceVerdict> verdictsOf(const std::vector<std::pair<int, int>>& card) {
        std::vector<SequencePrint> prints;
        prints.reserve(card.size());
        for (const auto& [block, finger] : card)
            prints.push_back({static_cast<Position>(block), finger == 0 ? 10 : 90});
        return checkSequence(prints, [&](std::size_t one, std::size_t other) {
            return card[one].second != 0 && card[one].second == card[other].second ? 120.0 : 8.0;
        });
    }

    static std::vector<std::pair<int, int>> cardInOrder() {
        return {{1, 1},  {2, 2},  {3, 3},  {4, 4},  {5, 5},  {6, 6},  {7, 7},   {8, 8},  {9, 9},  {10, 10},
                {11, 1}, {12, 6}, {13, 2}, {13, 3}, {13, 4}, {13, 5}, {14, 10}, {14, 9}, {14, 8}, {14, 7}};
    }

    static std::vector<int> printsIn(State state, const std::vector<SequenceVerdict>& verdicts) {
        std::vector<int> found;
        for (int index = 0; index < std::ssize(verdicts); ++index)
            if (verdicts[index].state == state)
                found.push_back(index);
        return found;
    }

private slots:
    void everyPairOfSwappedFingersIsNamed() {
        QCOMPARE(printsIn(State::Verified, verdictsOf(cardInOrder())).size(), 20);
        for (int one = 0; one < 10; ++one)
            for (int other = one + 1; other < 10; ++other) {
                auto card = cardInOrder();
                std::swap(card[one].second, card[other].second);
                const auto verdicts = verdictsOf(card);
                QCOMPARE(printsIn(State::OutOfSequence, verdicts), (std::vector{one, other}));
                QCOMPARE(codeOf(verdicts[one].belongs), other + 1);
            }
    }

    void swappedRowsAreToldFromSwappedPlainImpressions() {
        auto rows = cardInOrder(), plains = cardInOrder();
        for (int finger = 0; finger < 5; ++finger)
            std::swap(rows[finger].second, rows[finger + 5].second);
        QCOMPARE(printsIn(State::OutOfSequence, verdictsOf(rows)),
                 (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
        for (const auto& [one, other] : {std::pair(10, 11), {12, 16}, {13, 17}, {14, 18}, {15, 19}})
            std::swap(plains[one].second, plains[other].second);
        const auto verdicts = verdictsOf(plains);
        QCOMPARE(printsIn(State::Verified, verdicts), (std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
        QCOMPARE(verdicts[12].belongs, Position::PlainLeftFour);
        QCOMPARE(verdicts[12].finger, Position::LeftLittle);
    }

    void aFingerRolledTwiceIsReportedWhereItDoesNotBelong() {
        auto card = cardInOrder();
        card[3].second = 3;
        const auto verdicts = verdictsOf(card);
        QCOMPARE(printsIn(State::OutOfSequence, verdicts), std::vector{3});
        QCOMPARE(verdicts[3].repeats, Position::RightMiddle);
    }

    void aPoorPrintIsNeverOutOfSequence() {
        auto card = cardInOrder();
        card[1].second = 3;
        card[2].second = 0;
        const auto verdicts = verdictsOf(card);
        QCOMPARE(printsIn(State::OutOfSequence, verdicts), std::vector{1});
        QCOMPARE(verdicts[2].state, State::Unverified);
        QVERIFY(!verdicts[2].unlike);
    }

    void theFingersBesideAnAbsentOneKeepTheirNames() {
        auto card = cardInOrder();
        std::swap(card[1].second, card[2].second);
        std::erase_if(card, [](const auto& print) { return print.second == 4; });
        const auto verdicts = verdictsOf(card);
        QCOMPARE(printsIn(State::OutOfSequence, verdicts), (std::vector{1, 2}));
        QCOMPARE(verdicts[13].finger, Position::RightLittle);
        // With nothing rolled, nothing says which finger is absent.
        QCOMPARE(verdictsOf({{13, 2}, {13, 3}, {13, 5}}).at(1).finger, Position::PlainRightFour);
    }
};

WHORL_TEST(SequenceTest)

} // namespace whorl

#include "sequence_test.moc"
