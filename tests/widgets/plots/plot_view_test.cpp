#include "widgets/plots/plot_view.h"

#include "tests/support/test_registry.h"

namespace whorl {

class PlotViewTest : public QObject {
    Q_OBJECT
private slots:
    void axesFitTheirValuesWithRoundTicks() {
        const AxisRange linear({}, std::vector{26.4, 38.2, double{NAN}});
        QCOMPARE(linear.ticks(3), (std::vector<double>{30, 35}));
        QVERIFY(linear.share(26.4) > 0 && linear.share(38.2) < 1);

        const AxisRange log({.scale = AxisScale::Log}, std::vector{0.0, 1.0, 100.0});
        QCOMPARE(log.share(10), (log.share(1) + log.share(100)) / 2);
        QVERIFY(log.share(1) > 0);
        QCOMPARE(log.ticks(5).front(), 0.0);

        // 15.87% and 2.275% are one and two standard deviations below the middle.
        const AxisRange probit({.scale = AxisScale::Probit, .percent = true, .least = 0.02275, .most = 0.5},
                               {});
        QVERIFY(std::abs(probit.share(0.1587) - 0.5) < 1e-3);
        QCOMPARE(probit.text(0.001), "0.1%");
    }

    void anAxisOfOneValueOrNoneStillHasALength() {
        for (const AxisScale scale : {AxisScale::Linear, AxisScale::Log, AxisScale::Probit})
            for (const std::vector<double>& values :
                 {std::vector<double>{}, {0.0}, {0.1}, {1.0}, {INFINITY}}) {
                const AxisRange range({.scale = scale}, values);
                QCOMPARE(range.share(-1e9), 0.0);
                QCOMPARE(range.share(1e9), 1.0);
                QVERIFY(!range.ticks(5).empty());
            }
    }

    void taggedPointsAreChosenByMouseAndByKey() {
        PlotView view;
        view.setPlot(
            {.series = {
                 {"line", SeriesKind::Line, {{0, 0}, {10, 10}}},
                 {"spots", SeriesKind::Scatter, {{.x = 2, .y = 8, .tag = 5}, {.x = 8, .y = 2, .tag = 0}}}}});
        view.show();
        std::vector<std::int64_t> chosen;
        connect(&view, &PlotView::pointChosen, this, [&](std::int64_t tag) { chosen.push_back(tag); });
        for (const PlotPoint& point : {PlotPoint{5, 5}, PlotPoint{2, 8}, PlotPoint{0, 0}})
            QTest::mouseClick(&view, Qt::LeftButton, {}, view.placeOf(point).toPoint());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(&view, key);
        QCOMPARE(chosen, (std::vector<std::int64_t>{5, 0}));
    }

    void aLineIsDrawnThroughItsPoints() {
        PlotView view;
        view.setPlot({.series = {{"line", SeriesKind::Line, {{0, 0}, {10, 10}}}}});
        view.show();
        const QImage picture = view.grab().toImage();
        const auto saturationAt = [&](const PlotPoint& point) {
            return picture.pixelColor((view.placeOf(point) - QPointF(0.5, 0.5)).toPoint()).saturation();
        };
        QVERIFY(saturationAt({5, 5}) > 80);
        QVERIFY(saturationAt({5, 7}) < 30);
    }
};

WHORL_TEST(PlotViewTest)

} // namespace whorl

#include "plot_view_test.moc"
