#include "engine/storage/stored_pairs.h"
#include "tests/support/error_of.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

namespace whorl {

class StoredPairsTest : public QObject {
    Q_OBJECT
private slots:
    void pairsComeBackExactlyAndACutIsNoticed() {
        QRandomGenerator random(1);
        const auto number = [&] { return static_cast<float>(random.bounded(4000.0)); };
        const auto minutia = [&] {
            return Minutia{{number(), number()},
                           number(),
                           static_cast<MinutiaType>(random.bounded(5)),
                           random.bounded(101)};
        };
        for (int count = 0; count < 50; ++count) {
            PrintMatch match{.alignment = {number(), {number(), number()}}};
            for (int pair = 0; pair < count; ++pair)
                match.pairs.push_back({minutia(), minutia()});
            Bytes blob = encodePairs(match);
            PrintMatch back;
            decodePairs(blob, back);
            QVERIFY(back.pairs == match.pairs);
            QVERIFY(back.alignment.shift == match.alignment.shift &&
                    back.alignment.radians == match.alignment.radians);
            blob.pop_back();
            QVERIFY(!test::errorOf([&] { decodePairs(blob, back); }).isEmpty());
        }
    }
};

WHORL_TEST(StoredPairsTest)

} // namespace whorl

#include "stored_pairs_test.moc"
