#include "engine/formats/image/codec_list.h"
#include "engine/formats/io/file.h"
#include "engine/synthesis/finger.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/error_of.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QDir>

namespace whorl {

class SparseCodecsTest : public QObject {
    Q_OBJECT

    const GreyImage print_ = GeneratedFinger(7).impression().image;

    static void addCodecRows() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"sparse", "sparse-classic"})
            QTest::newRow(name) << name;
    }

    static Bytes compress(const GreyImage& image, std::size_t maxBytes) {
        QFETCH(const QString, name);
        return codecNamed(name)->compressToSize(image, 500, maxBytes, Job());
    }

    static Bytes resealed(const Bytes& file) { return withChecksum(ByteView(file).first(file.size() - 4)); }

    static QString refusalOf(const Bytes& file) {
        return test::errorOf([&] { decodeImage(file); });
    }

    /// Flat, noise, a chequerboard, stripes or ridges.
    static GreyImage awkwardImage(int kind, int width, int height, std::mt19937& random) {
        GreyImage image = test::exampleImage(random(), width, height);
        const std::array<unsigned, 3> flats{0, 255, static_cast<unsigned>(random())};
        const unsigned flat = flats[random() % 3];
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                image(x, y) = std::array<std::uint64_t, 5>{flat, random(), (x + y) % 2 * 255U,
                                                           x / 11 % 2 * 255U, image(x, y)}[kind];
        return image;
    }

private slots:
    void filesFillTheirLimitAndBeatWsq_data() { addCodecRows(); }
    void filesFillTheirLimitAndBeatWsq() {
        QFETCH(const QString, name);
        for (const std::size_t limit : {10'000, 5000}) {
            const Bytes file = compress(print_, limit);
            QVERIFY2(file.size() <= limit && file.size() > 0.99 * limit,
                     qPrintable(QString::number(file.size())));
            const DecodedImage decoded = decodeImage(file);
            QCOMPARE(imageFormatName(decoded.info.format), name);
            QCOMPARE(decoded.info.ppi, 500);
            QVERIFY(decoded.info.lossy && isReconstruction(decoded.info.format));
            const GreyImage wsq =
                decodeImage(codecNamed("wsq")->compressToSize(print_, 500, limit, Job())).grey;
            QVERIFY(test::psnr(decoded.grey, print_) > test::psnr(wsq, print_) + (name == u"sparse" ? 3 : 1));
        }
    }

    void anySizeAndContentComesBack_data() { addCodecRows(); }
    void anySizeAndContentComesBack() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const auto side = [&] {
                return static_cast<int>(random() % 4 == 0 ? 1 + random() % 3 : 1 + random() % 60);
            };
            const int width = side(), height = side();
            const GreyImage image = awkwardImage(seed % 5, width, height, random);
            const Bytes smallest = compress(image, 0);
            QVERIFY(smallest.size() < 40 + image.cells().size() / 20);
            const std::size_t limit = smallest.size() + random() % (image.cells().size() / 4 + 1);
            const Bytes tight = compress(image, limit);
            QVERIFY2(tight.size() <= limit, qPrintable(QString::number(seed)));
            const GreyImage rough = decodeImage(tight).grey;
            QCOMPARE(QSize(rough.width(), rough.height()), QSize(width, height));
            const double quality =
                test::psnr(decodeImage(compress(image, 400 + 2 * image.cells().size())).grey, image);
            QFETCH(const QString, name);
            // Atoms of ridges cannot make noise or packed edges well, even 63 at a time.
            const double meansAlone = test::psnr(decodeImage(smallest).grey, image);
            const double least = name == u"sparse" || seed % 5 == 0 ? 48 : std::min(meansAlone, 48.0);
            QVERIFY2(quality > least, qPrintable(QString("seed %1: %2 dB").arg(seed).arg(quality)));
        }
    }

    void everyChangedBitAndEveryCutIsRefused_data() { addCodecRows(); }
    void everyChangedBitAndEveryCutIsRefused() {
        const Bytes file = compress(test::exampleImage(1, 40, 30), 120);
        for (std::size_t bit = 0; bit < 8 * file.size(); ++bit) {
            Bytes changed = file;
            changed[bit / 8] ^= 1 << bit % 8;
            WHORL_VERIFY_SAYS(refusalOf(changed), bit < 24 ? "image" : "damaged or cut short");
        }
        for (auto end = file.begin() + 3; end != file.end(); ++end)
            WHORL_VERIFY_SAYS(refusalOf({file.begin(), end}), "damaged or cut short");
    }

    void aHeaderThatLiesIsRefused_data() { addCodecRows(); }
    void aHeaderThatLiesIsRefused() {
        const Bytes file = compress(test::exampleImage(1, 100, 90), 900);
        const auto with = [&](std::initializer_list<std::pair<int, int>> changes) {
            Bytes changed = file;
            for (const auto& [place, value] : changes)
                changed[place] = static_cast<std::uint8_t>(value);
            return resealed(changed);
        };
        WHORL_VERIFY_SAYS(refusalOf(with({{3, file[3] + 1}})), "a newer Whorl");
        WHORL_VERIFY_SAYS(refusalOf(with({{4, 255}, {6, 255}})), "the limit is");
        WHORL_VERIFY_SAYS(refusalOf(with({{7, 0}})), "no pixels");
        WHORL_VERIFY_SAYS(refusalOf(with({{7, 20}})), "does not fit its size");
        WHORL_VERIFY_SAYS(refusalOf(with({{10, 0xAB}, {11, 0xCD}})), "coded with dictionary abcd");
    }

    void aPatchIsItsBaseAndItsAtoms_data() { addCodecRows(); }
    void aPatchIsItsBaseAndItsAtoms() {
        const GreyImage image = test::exampleImage(3, 50, 41);
        // So small that sparse-classic is not smoothed afterwards.
        const Bytes file = compress(image, 300);
        const GreyImage decoded = decodeImage(file).grey;
        const PatchAccount patch = explainPatch(file, 30, 17);
        const int side = patch.base.width();
        QCOMPARE(QPoint(patch.x, patch.y), QPoint(30 / side * side, 17 / side * side));
        QVERIFY(!patch.atoms.empty() && patch.bits > 10 && !patch.packedEdge);
        QVERIFY(std::abs(patch.atoms.front().coefficient) >= std::abs(patch.atoms.back().coefficient));
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) {
                double sum = patch.base(x, y);
                for (const UsedAtom& atom : patch.atoms)
                    sum += atom.coefficient * atom.shape(x, y);
                // sparse filters the image afterwards.
                QVERIFY(std::abs(sum - decoded(patch.x + x, patch.y + y)) < (patch.basis ? 6 : 0.51));
            }
        QCOMPARE(explainPatch(file, 49, 40).packedEdge, !patch.basis);
        WHORL_VERIFY_SAYS(test::errorOf([&] { explainPatch(file, 50, 0); }), "no pixel");
    }

    void encodingCanBeCancelled_data() { addCodecRows(); }
    void encodingCanBeCancelled() {
        QFETCH(const QString, name);
        Job job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, codecNamed(name)->compressToSize(print_, 500, 5000, job));
    }

    /// These files must decode to the same pixels for good. Add to them, and never replace one.
    void goldenFilesDecodeExactly_data() { test::addInstructionSetRows(); }
    void goldenFilesDecodeExactly() {
        WHORL_USE_ROWS_INSTRUCTION_SET();
        const QFileInfoList files = QDir(WHORL_GOLDEN_FILES).entryInfoList({"*.sparse"});
        QVERIFY(files.size() >= 10);
        for (const QFileInfo& file : files) {
            const Bytes expected = readFile(file.dir().filePath(file.completeBaseName() + ".png"));
            QVERIFY2(decodeImage(readFile(file.filePath())).grey == decodeImage(expected).grey,
                     qPrintable(file.fileName()));
        }
    }

    void changedStreamsOfEveryFormatDecodeOrAreRefused() {
        constexpr std::size_t header = 16, checksum = 4;
        std::mt19937 random(1);
        for (const QFileInfo& golden : QDir(WHORL_GOLDEN_FILES).entryInfoList({"*-fine.sparse"})) {
            const Bytes file = readFile(golden.filePath());
            int refused = 0;
            for (int round = 0; round < 25; ++round) {
                Bytes changed = file;
                changed[header + random() % (file.size() - header - checksum)] ^= 1 + random() % 255;
                const QString refusal = refusalOf(resealed(changed));
                QVERIFY2(refusal.isEmpty() || refusal.contains(u"does not fit"), qPrintable(refusal));
                refused += !refusal.isEmpty();
            }
            QVERIFY2(refused > 12, qPrintable(golden.fileName()));
        }
    }

    void shippedDictionariesHaveTheirHashes() {
        for (const SparseMethod method : {SparseMethod::Classic, SparseMethod::Sparse}) {
            const ByteView file = Dictionary::shipped(method).file();
            QVERIFY(file.size() < 6'000'000);
            const Dictionary checked(Bytes(file.begin(), file.end()));
            QVERIFY(checked.isShipped());
            QCOMPARE(checked.atomCount(method), 4096);
            const GreyImage sheet = atomSheet(checked, method);
            QCOMPARE(QSize(sheet.width(), sheet.height()),
                     QSize(1, 1) * (32 * (checked.patchSide(method) + 1) + 1));
        }
        WHORL_VERIFY_SAYS(
            test::errorOf([] { codecNamed("sparse", Dictionary::shipped(SparseMethod::Classic)); }),
            "other sparse codec");
    }

    void avifKeepsItsLimitAndResolution() {
        const GreyImage image = test::exampleImage(1, 81, 63);
        const Bytes file = codecNamed("avif")->compressToSize(image, 1000, 1200, Job());
        QVERIFY(file.size() <= 1200 && file.size() > 1000);
        const DecodedImage decoded = decodeImage(file);
        QCOMPARE(decoded.info.format, ImageFormat::Avif);
        QCOMPARE(decoded.info.ppi, 1000);
        QVERIFY(test::psnr(decoded.grey, image) > 28);
        WHORL_VERIFY_SAYS(refusalOf({file.begin(), file.end() - 200}), "damaged or cut short");
    }
};

WHORL_TEST(SparseCodecsTest)

} // namespace whorl

#include "sparse_codecs_test.moc"
