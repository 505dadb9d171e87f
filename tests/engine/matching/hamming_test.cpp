#include "engine/matching/hamming.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/test_registry.h"

#include <random>

namespace whorl {

class HammingTest : public QObject {
    Q_OBJECT
private slots:
    void countsDifferingBits_data() { test::addInstructionSetRows(); }
    void countsDifferingBits() {
        WHORL_USE_ROWS_INSTRUCTION_SET();
        std::mt19937 random(1);
        for (const auto& [rows, columns] : {std::pair{1, 1}, {5, 31}, {33, 65}, {128, 128}}) {
            std::vector<Descriptor> queries(rows), known(columns);
            for (auto* descriptors : {&queries, &known})
                for (Descriptor& descriptor : *descriptors)
                    std::ranges::generate(descriptor, [&] { return static_cast<std::uint8_t>(random()); });
            std::ranges::transform(queries[0], known[0].begin(),
                                   std::bit_not<std::uint8_t>()); // all 256 differ
            const std::vector<Minutia> places(mostDescribed);
            const Bytes queryBytes = ScreeningRecord::encode(places, queries),
                        knownBytes = ScreeningRecord::encode(places, known);

            DistanceTable distances{};
            HammingQuery(ScreeningRecord(queryBytes)).measure(ScreeningRecord(knownBytes), rows, distances);
            std::vector<std::uint16_t> nearest(rows);
            nearestColumns(distances, columns, nearest);
            for (int row = 0; row < rows; ++row) {
                int least = 0xFFFF;
                for (int column = 0; column < columns; ++column) {
                    int bits = 0;
                    for (std::size_t byte = 0; byte < sizeof(Descriptor); ++byte)
                        bits += std::popcount<std::uint8_t>(queries[row][byte] ^ known[column][byte]);
                    QCOMPARE(distances[row][column], std::min(bits, 255));
                    least = std::min(least, std::min(bits, 255) * 256 + column);
                }
                QCOMPARE(nearest[row], least);
            }
        }
    }
};

WHORL_TEST(HammingTest)

} // namespace whorl

#include "hamming_test.moc"
