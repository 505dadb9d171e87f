#include "engine/formats/io/file.h"
#include "engine/formats/wsq/wsq.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>

namespace whorl {

/// Against NIST's reference encodes and decodes.
class WsqReferenceTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { WHORL_NEEDS_SHARED_DATA(); }

    void matchesNist() {
        const QDir folder(test::sharedData("wsq"));
        int count = 0;
        for (QDirIterator files(folder.path(), {"*.wsq"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QFileInfo file(files.next());
            const QString png = file.baseName() + ".png";
            const GreyImage expected = decodeImage(readFile(file.dir().filePath(png))).grey;
            // One pixel in a thousand off by one level.
            QVERIFY2(test::psnr(wsq::decode(readFile(file.filePath())), expected) > 78.1,
                     qPrintable(file.filePath()));
            if (const double bitrate = file.dir().dirName().toDouble(); bitrate > 0) {
                const GreyImage source = decodeImage(readFile(folder.filePath("source/" + png))).grey;
                const GreyImage ours = wsq::decode(wsq::encode(source, bitrate, 500));
                QVERIFY(std::abs(test::psnr(ours, source) - test::psnr(expected, source)) < 0.05);
            }
        }
        QVERIFY(count > 0);
    }
};

WHORL_TEST(WsqReferenceTest)

} // namespace whorl

#include "wsq_reference_test.moc"
