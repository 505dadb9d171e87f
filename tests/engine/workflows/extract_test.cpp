#include "engine/workflows/extract.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>

namespace whorl {

class ExtractTest : public QObject {
    Q_OBJECT
private slots:
    void placesAreInTheImagesPixelsAndAnglesAnticlockwise() {
        Print print{.image = GreyImage(200, 100), .ppi = 1000};
        print.features.minutiae = {{{10, 20}, pi / 2, MinutiaType::Bifurcation, 80}};
        const QJsonObject json = featuresToJson(print, {});
        QCOMPARE(json["minutiae"][0].toObject(),
                 (QJsonObject{
                     {"x", 20.5}, {"y", 40.5}, {"angle", 270}, {"type", "bifurcation"}, {"quality", 80}}));
        QVERIFY(json["pores"].isNull());
    }

    void aPrintAt1000PpiHasRidgesPoresAndAnOverlayOfItsSize() {
        const test::PrintFolder folder;
        const GreyImage image = GeneratedFinger(5).impression({.ppi = 1000, .damage = 0.1F}).image;
        const Print print = openPrint({.path = folder.writeImage("fine.bmp", image, 1000)});
        const QJsonObject json = featuresToJson(print, analysePrint(print));
        for (const char* key : {"minutiae", "ridges", "ridge_counts", "pores"})
            QVERIFY2(json[QLatin1String(key)].toArray().size() > 10, key);

        writeFeatures(print, folder.path("overlay.png"), Overwrite::No);
        const DecodedRaster overlay = decodeRaster(readFile(folder.path("overlay.png")));
        QCOMPARE(overlay.raster.width(), image.width());
        QCOMPARE(overlay.info.ppi, 1000);
        const Minutia& first = print.features.minutiae.at(0);
        const Point tail = rescaled(first.position + unitVector(first.direction) * 10, 2);
        const std::uint8_t* pixel = &overlay.raster.bytes(3 * qRound(tail.x), qRound(tail.y));
        QVERIFY(std::abs(pixel[0] - pixel[2]) > 100);
    }
};

WHORL_TEST(ExtractTest)

} // namespace whorl

#include "extract_test.moc"
