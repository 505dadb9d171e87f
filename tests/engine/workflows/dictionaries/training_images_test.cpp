#include "engine/workflows/dictionaries/training_images.h"

#include "engine/formats/image/codec_list.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/test_registry.h"

namespace whorl {

class TrainingImagesTest : public QObject {
    Q_OBJECT
private slots:
    void lossyPrintsAreCountedInTheGalleryAsInFiles() {
        test::CaseFolder folder;
        const Bytes wsq = codecNamed("wsq")->compressToSize(test::generatedImage(1), 500, 20'000, Job());
        const QStringList files{folder.write("lossy.wsq", asText(wsq)), folder.print(2)};
        const TrainingImages fromFiles = readTrainingImages(files, {}, Job());
        QCOMPARE(fromFiles.lossyImages, 1);

        folder.enrolOne({files[0]}, "A");
        folder.enrolOne({files[1]}, "B");
        const TrainingImages fromCase =
            readTrainingImages({}, {.files = {}, .samples = {1, 2}, .casePath = folder.casePath()}, Job());
        QCOMPARE(fromCase.lossyImages, 1);
        QVERIFY(fromCase.tiles == fromFiles.tiles);
    }
};

WHORL_TEST(TrainingImagesTest)

} // namespace whorl

#include "training_images_test.moc"
