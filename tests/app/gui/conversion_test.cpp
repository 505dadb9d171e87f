#include "engine/formats/io/file.h"
#include "tests/app/gui/window_driver.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/test_registry.h"

#include <QComboBox>

namespace whorl::test {

class ConversionWindowTest : public QObject {
    Q_OBJECT
private slots:
    void anImageIsConvertedAndThenCompressed() {
        WindowDriver user;
        const GreyImage image = exampleImage(1, 300, 200);
        user.answerWith(user.writePrint("in.png", image));
        user.chooseFromMenu("Convert or compress an image…");
        WHORL_SOON(user.says("png, 300 × 200 pixels, 500 ppi"));

        user.answerWith(user.path("lossy.jpg"));
        user.clickButton("Save as…");
        WHORL_SOON(user.says("must end in .png"));
        user.answerWith(user.path("out"));
        user.clickButton("Save as…");
        WHORL_SOON(user.says("out.png: "));
        QCOMPARE(decodeImage(readFile(user.path("out.png"))).grey, image);

        QTest::keyClick(&user.named<QComboBox>("Format"), Qt::Key_W);
        user.answerWith(user.path("out.wsq"));
        user.clickButton("Save as…");
        WHORL_SOON(user.says("out.wsq: "));
        const Bytes compressed = readFile(user.path("out.wsq"));
        QCOMPARE(detectImageFormat(compressed), ImageFormat::Wsq);
        QVERIFY(compressed.size() <= 300 * 200 / 15);
    }

    void aFileThatIsNoImageSaysWhy() {
        WindowDriver user;
        user.answerWith(user.write("notes.png", "not a print"));
        user.chooseFromMenu("Convert or compress an image…");
        WHORL_SOON(user.says("notes.png: this is not a PNG"));
    }
};

WHORL_TEST(ConversionWindowTest)

} // namespace whorl::test

#include "conversion_test.moc"
