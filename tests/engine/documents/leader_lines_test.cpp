#include "engine/documents/leader_lines.h"
#include "tests/support/test_registry.h"

#include <QLineF>

#include <random>
#include <set>

namespace whorl::test {

class LeaderLinesTest : public QObject {
    Q_OBJECT
private slots:
    void everyPointGetsALineAndNoneCross() {
        std::mt19937 random(7);
        std::uniform_real_distribution<double> within(10, 90);
        for (const std::size_t count : {0, 1, 2, 12, 30, 52, 120}) {
            std::vector<QPointF> points(count);
            std::ranges::generate(points, [&] { return QPointF{within(random), within(random)}; });
            const std::vector<LeaderLine> lines = leaderLines(points, {0, 0, 100, 100}, 7.5);
            std::set<std::size_t> served;
            for (const LeaderLine& line : lines) {
                served.insert(line.point);
                for (const LeaderLine& other : std::span(lines).first(&line - lines.data()))
                    QVERIFY(QLineF(points[line.point], line.label)
                                .intersects({points[other.point], other.label}, nullptr) !=
                            QLineF::BoundedIntersection);
            }
            QCOMPARE(lines.size(), count);
            QCOMPARE(served.size(), count);
        }
    }
};

WHORL_TEST(LeaderLinesTest)

} // namespace whorl::test

#include "leader_lines_test.moc"
