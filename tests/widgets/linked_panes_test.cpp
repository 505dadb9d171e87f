#include "tests/support/test_registry.h"
#include "tests/widgets/scenes.h"
#include "widgets/panes/linked_panes.h"

namespace whorl::test {

class LinkedPanesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LinkedPanes> panes_;
    Pairing pairing_;

    /// Whether each pair's two minutiae are at the same place in their panes.
    bool pairsCoincide() const {
        for (std::size_t i = 0; i < pairing_.query.size(); ++i)
            if (!near(panes_->query().toCanvas().map(toQPoint(pairing_.query[i].position)),
                      panes_->known().toCanvas().map(toQPoint(pairing_.known[i].position))))
                return false;
        return true;
    }

private slots:
    void init() {
        pairing_ = {{0.7F, {140, -60}}, {}, {}};
        for (const Point place : {Point{100, 60}, Point{250, 120}, Point{180, 300}}) {
            pairing_.query.push_back({place});
            pairing_.known.push_back({pairing_.alignment(place)});
        }
        panes_ = std::make_unique<LinkedPanes>();
        panes_->resize(1002, 500);
        panes_->show();
        QVERIFY(QTest::qWaitForWindowExposed(panes_.get()));
        panes_->query().setScene(spotScene(1000));
        panes_->showKnown(spotScene(), pairing_);
    }

    void cleanup() { panes_.reset(); }

    void theCandidateIsTurnedToFitAtTheSameScale() {
        QVERIFY(pairsCoincide());
        QCOMPARE(panes_->query().badges(), QStringList());
        QCOMPARE(panes_->known().badges(), QStringList{"Turned 40° left"});
        panes_->setTurnedToFit(false);
        QCOMPARE(panes_->known().badges(), QStringList());
    }

    void eitherPaneLeads() {
        for (PrintCanvas* leader : {&panes_->query(), &panes_->known()}) {
            turnWheel(*leader, {100, 100}, 2);
            dragMouse(*leader, {200, 200}, {120, 260});
            leader->turnBy(0.3);
            leader->toggleMirrored();
            QVERIFY(pairsCoincide());
        }
    }

    void theNextCandidateLeavesTheQueryWhereItWas() {
        turnWheel(panes_->query(), {100, 100}, 3);
        const QTransform view = panes_->query().toCanvas();
        panes_->showKnown(spotScene(), {});
        QCOMPARE(panes_->query().toCanvas(), view);
        QVERIFY(panes_->query().pairedMinutiae().empty());
    }

    void unlinkedPanesMoveAloneUntilLinkedAgain() {
        panes_->setLinked(false);
        dragMouse(panes_->known(), {200, 200}, {120, 260});
        QVERIFY(!pairsCoincide());
        panes_->setLinked(true);
        QVERIFY(pairsCoincide());
    }

    void theGhostFindsThePartnerDespiteStretch() {
        pairing_.known[1].position.x += 15;
        panes_->showKnown(spotScene(), pairing_);
        const QPoint pointer = panes_->query().toCanvas().map(toQPoint(pairing_.query[1].position)).toPoint();
        QTest::mouseMove(panes_->windowHandle(), panes_->query().mapTo(panes_.get(), pointer));
        QTRY_VERIFY(panes_->known().ghost());
        QVERIFY(near(*panes_->known().ghost(), toQPoint(pairing_.known[1].position), 1));
        QTest::mouseMove(panes_->windowHandle(), {5, 5});
        QTRY_VERIFY(!panes_->known().ghost());
    }
};

WHORL_TEST(LinkedPanesTest)

} // namespace whorl::test

#include "linked_panes_test.moc"
