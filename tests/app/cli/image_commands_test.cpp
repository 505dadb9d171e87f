#include "engine/formats/io/file.h"
#include "tests/app/cli/run_cli.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/engine/formats/image/example_tiff.h"
#include "tests/support/says.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

namespace whorl {

using test::runCli;

class ImageCommandsTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const Bytes& content) const {
        return folder_->write(name, asText(content));
    }
    QString path(const QString& name) const { return folder_->path(name); }
    DecodedImage read(const QString& name) const { return decodeImage(readFile(path(name))); }

    const GreyImage image_ = test::exampleImage(1, 300, 200);
    std::optional<test::ScratchFolder> folder_;
    QString print_;

private slots:
    void init() {
        folder_.emplace();
        print_ = write("prïnt 100%1", encodeImage(image_, ImageFormat::Png, 1000));
    }

    void infoGivesTheFormatByContent() {
        const QJsonObject json = runCli({"info", print_, "--json"}).lines().value(0);
        QCOMPARE(json["format"], "png");
        QCOMPARE(json["width"], 300);
        QCOMPARE(json["ppi"], 1000);
        const QString raw = write("a.raw", Bytes(12));
        QVERIFY(runCli({"info", raw, "--raw", "4x3", "--json"}).lines().value(0)["ppi"].isNull());
        WHORL_VERIFY_SAYS(runCli({"info", raw, "--raw", "4x3"}).output, "4 × 3 pixels, no resolution");
    }

    void aWsqThatOthersWouldMisreadIsNotWritten() {
        const QString strip =
            write("strip.png", encodeImage(test::exampleImage(1, 300, 80), ImageFormat::Png, 500));
        WHORL_VERIFY_SAYS(runCli({"convert", strip, path("a.wsq")}).errors, "under 81 pixels");
        QVERIFY(!QFile::exists(path("a.wsq")));
    }

    void aCaseIsNeverReplacedByAnImage() {
        const QString target = folder_->write("lab.whorl", "case");
        QCOMPARE(runCli({"compress", print_, target, "--codec", "wsq", "--ratio", "9", "--force"}).status, 1);
        QCOMPARE(test::contentOf(target), "case");
    }

    void halfAFileIsRefusedAndNothingIsWritten() {
        const QString half = folder_->write("half.png", test::contentOf(print_).first(20'000));
        for (const QStringList& arguments : {QStringList{"info", half}, {"convert", half, path("out.png")}}) {
            const test::CliResult result = runCli(arguments);
            QCOMPARE(result.status, 1);
            WHORL_VERIFY_SAYS(result.errors, half + ": cut short");
        }
        QVERIFY(!QFile::exists(path("out.png")));
    }

    void convertKeepsPixelsAndResolutionAndReplacesOnlyWhenTold() {
        QCOMPARE(runCli({"convert", print_, path("a.JP2")}).status, 0);
        QCOMPARE(read("a.JP2").grey, image_);
        QCOMPARE(read("a.JP2").info.ppi, 1000);
        QCOMPARE(runCli({"convert", print_, path("a.JP2"), "--ppi", "600"}).status, 1);
        QCOMPARE(runCli({"convert", print_, path("a.JP2"), "--ppi", "600", "--force"}).status, 0);
        QCOMPARE(read("a.JP2").info.ppi, 600);
        WHORL_VERIFY_SAYS(runCli({"convert", path("a.JP2"), path("./a.JP2"), "--force"}).errors,
                          "never replaced");
        WHORL_VERIFY_SAYS(runCli({"convert", print_, path("a.gif")}).errors, "must end in");
        WHORL_VERIFY_SAYS(runCli({"convert", print_, path("a.pgm")}).errors, "cannot hold the resolution");
    }

    void sixteenBitsGoToTiffAndEightToPng() {
        const Raster deep = test::noiseRaster(1, 9, 9, 3, 16);
        const QString input = write("deep", encodeImage(deep, ImageFormat::Png, {}));
        QCOMPARE(runCli({"convert", input, path("a.tif")}).errors, "");
        QCOMPARE(decodeRaster(readFile(path("a.tif"))).raster, deep);
        WHORL_VERIFY_SAYS(runCli({"convert", input, path("a.png")}).errors, "reduced to 8");
        QCOMPARE(decodeRaster(readFile(path("a.png"))).raster, toEightBits(deep));
    }

    void everyPageIsConverted() {
        TiffFile tiff;
        test::addTiffPage(tiff, {1, 1}, {}, {{10}});
        test::addTiffPage(tiff, {1, 1}, {}, {{20}});
        const QString scan = write("scan.tif", tiff.finish());
        QCOMPARE(runCli({"info", scan, "--json"}).lines().value(0)["pages"].toArray().size(), 2);
        QCOMPARE(runCli({"convert", scan, path("p.png"), "--json"}).lines().size(), 2);
        QCOMPARE(read("p.png").grey(0, 0), 10);
        QCOMPARE(read("p-2.png").grey(0, 0), 20);
        QCOMPARE(runCli({"convert", scan, path("q.png"), "--part", "2"}).status, 0);
        QCOMPARE(read("q.png").grey(0, 0), 20);
    }

    void reductionTo500PpiNeverScalesUp() {
        QCOMPARE(runCli({"convert", print_, path("a.png"), "--to-500-ppi"}).status, 0);
        QCOMPARE(read("a.png").info.width, 150);
        QCOMPARE(read("a.png").info.ppi, 500);
        WHORL_VERIFY_SAYS(runCli({"convert", print_, path("b.png"), "--to-500-ppi", "--ppi", "300"}).errors,
                          "scaled up");
    }

    void compressStaysWithinTheRatio() {
        for (const QString codec : {"wsq", "jpeg", "jpeg2000"}) {
            QCOMPARE(runCli({"compress", print_, path(codec), "--codec", codec, "--ratio", "12"}).status, 0);
            QVERIFY(QFile(path(codec)).size() <= 5000);
            QCOMPARE(imageFormatName(read(codec).info.format), codec);
            WHORL_VERIFY_SAYS(
                runCli({"compress", print_, path("x"), "--codec", codec, "--ratio", "900"}).errors,
                "cannot fit");
        }
        QCOMPARE(runCli({"compress", print_, path("x"), "--codec", "wsq"}).status, 2);
        QCOMPARE(runCli({"compress", print_, path("x"), "--codec", "wsq", "--ratio", "9", "--bitrate", "1"})
                     .status,
                 2);
        WHORL_VERIFY_SAYS(
            runCli({"compress", print_, path("x"), "--codec", "wsq", "--bitrate", "0.75"}).errors,
            "meant for 500 ppi");
    }
};

WHORL_TEST(ImageCommandsTest)

} // namespace whorl

#include "image_commands_test.moc"
