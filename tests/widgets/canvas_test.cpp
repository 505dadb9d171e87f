#include "tests/support/test_registry.h"
#include "tests/widgets/scenes.h"
#include "widgets/canvas/canvas_furniture.h"
#include "widgets/canvas/measure_tool.h"
#include "widgets/style/labels.h"

#include <QTextDocument>

namespace whorl::test {

class CanvasTest : public QObject {
    Q_OBJECT

    std::unique_ptr<PrintCanvas> canvas_;

private slots:
    void init() {
        canvas_ = std::make_unique<PrintCanvas>();
        canvas_->resize(600, 500);
        canvas_->show();
        canvas_->setScene(spotScene());
    }

    void cleanup() { canvas_.reset(); }

    void theImageLiesUnderItsFeaturesAtAnyResolutionZoomAndTurn() {
        for (const double ppi : {500, 1000, 2000})
            for (const double zoom : {0.4, 1.0}) {
                canvas_->setScene(spotScene(ppi));
                canvas_->turnBy(0.6);
                canvas_->toggleMirrored();
                canvas_->fit();
                canvas_->zoomBy(zoom);
                QCOMPARE(greyAt(*canvas_, {100, 60}), 0);
                QCOMPARE(greyAt(*canvas_, {120, 60}), 255);
                QCOMPARE(greyAt(*canvas_, {100, 40}), 255);
            }
    }

    void theWheelZoomsAboutThePointer() {
        const QPointF pointer(130, 370);
        const QPointF under = canvas_->toCanvas().inverted().map(pointer);
        const double zoom = canvas_->viewpoint().zoom;
        turnWheel(*canvas_, pointer, 4);
        QVERIFY(canvas_->viewpoint().zoom > 2 * zoom);
        QVERIFY(near(canvas_->toCanvas().map(under), pointer));
    }

    void aDragCarriesThePrintWithIt() {
        canvas_->turnBy(1);
        canvas_->toggleMirrored();
        const QPointF under = canvas_->toCanvas().inverted().map(QPointF(200, 200));
        dragMouse(*canvas_, {200, 200}, {260, 170});
        QVERIFY(near(canvas_->toCanvas().map(under), {260, 170}));
    }

    void aShiftDragTurnsIt() {
        dragMouse(*canvas_, {400, 250}, {300, 350}, Qt::ShiftModifier);
        QCOMPARE(canvas_->badges(), QStringList{"Turned 90° right"});
    }

    void itStaysFittedUntilMoved() {
        canvas_->resize(300, 500);
        QVERIFY(std::abs(canvas_->viewpoint().zoom - 300.0 / 400) < 0.02);
        QTest::keyClick(canvas_.get(), Qt::Key_Left);
        const double zoom = canvas_->viewpoint().zoom;
        canvas_->resize(600, 500);
        QCOMPARE(canvas_->viewpoint().zoom, zoom);
    }

    void actualPixelsAreNotResampled() {
        GreyImage checks(201, 201);
        for (int y = 0; y < checks.height(); ++y)
            for (int x = 0; x < checks.width(); ++x)
                checks(x, y) = (x + y) % 2 * 255;
        auto scene = std::make_shared<PrintScene>();
        scene->image = ImagePyramid(toQImage(checks));
        scene->ppi = 1000;
        canvas_->setScene(scene);
        canvas_->showActualPixels();
        const QImage picture = canvas_->grab().toImage();
        for (int x = 290; x < 310; ++x)
            QCOMPARE(std::abs(qGray(picture.pixel(x, 250)) - qGray(picture.pixel(x + 1, 250))), 255);
    }

    void everyChangeToThePictureHasItsBadge() {
        QCOMPARE(canvas_->badges(), QStringList());
        auto scene = spotScene();
        scene->enhanced = ImagePyramid(toQImage(GreyImage(400, 400, 55)));
        scene->detail.emplace();
        canvas_->setScene(scene);
        canvas_->toggleMirrored();
        canvas_->turnBy(-pi / 6);
        canvas_->toggleInverted();
        canvas_->setOverlays({Overlay::Enhanced, Overlay::Pores});
        QCOMPARE(canvas_->badges(), (QStringList{"Turned 30° left", "Mirrored", "Inverted", "Enhanced",
                                                 "Pores not resolvable below 1000 ppi"}));
        QCOMPARE(greyAt(*canvas_, {200, 200}), 200);

        scene = spotScene();
        scene->mirrored = true;
        scene->ppi.reset();
        canvas_->setScene(scene);
        QCOMPARE(canvas_->badges(), (QStringList{"Mirrored", "Scale unknown"}));
    }

    void theScaleBarIsARoundLength() {
        QCOMPARE(scaleBarMillimetres(1), 5.0);
        QCOMPARE(scaleBarMillimetres(3), 2.0);
        QCOMPARE(scaleBarMillimetres(40), 0.1);
    }

    void aToolTakesTheMouseAndMeasuresTrueLengths() {
        canvas_->setScene(spotScene(1000));
        canvas_->showActualPixels();
        auto owned = std::make_unique<MeasureTool>();
        const MeasureTool& ruler = *owned;
        canvas_->setTool(std::move(owned));
        const QPointF centre = canvas_->viewpoint().centre;
        dragMouse(*canvas_, {50, 100}, {550, 100});
        QCOMPARE(ruler.millimetres(), 12.7);
        QCOMPARE(canvas_->viewpoint().centre, centre);
    }

    void minutiaeDifferByShapeAndNotByColourAlone() {
        canvas_->setOverlays(Overlay::Minutiae);
        QList<QList<bool>> silhouettes;
        for (const MinutiaType type : {MinutiaType::Unknown, MinutiaType::Ending, MinutiaType::Bifurcation,
                                       MinutiaType::Trifurcation, MinutiaType::Crossover}) {
            auto scene = spotScene();
            scene->features.minutiae = {{{200, 200}, 0, type, 80}};
            canvas_->setScene(scene);
            const QImage picture = canvas_->grab({280, 230, 40, 40}).toImage();
            QList<bool> inked;
            for (int i = 0; i < 40 * 40; ++i)
                inked << (picture.pixelColor(i % 40, i / 40) != Qt::white);
            QVERIFY(inked.contains(true));
            QVERIFY(!silhouettes.contains(inked));
            silhouettes << inked;
        }
    }

    void usersTextIsNeverMarkup() {
        const QString text = "<b>A</b> & <img src=x>";
        QTextDocument tip;
        tip.setHtml(plainToolTip(text));
        QCOMPARE(tip.toPlainText(), text);
        QCOMPARE(std::unique_ptr<QLabel>(plainLabel(text))->textFormat(), Qt::PlainText);
    }
};

WHORL_TEST(CanvasTest)

} // namespace whorl::test

#include "canvas_test.moc"
