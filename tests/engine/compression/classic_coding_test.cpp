#include "engine/compression/classic/classic.h"
#include "engine/compression/classic/patch_coder.h"
#include "engine/compression/classic/plain_coder.h"
#include "engine/compression/classic/smoothing.h"
#include "engine/compression/classic/training.h"
#include "engine/formats/sparse/dictionary.h"
#include "engine/synthesis/finger.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/test_registry.h"

namespace whorl::classic {

class ClassicCodingTest : public QObject {
    Q_OBJECT

    static GreyImage middleOfPrint(int finger) {
        const GreyImage print = GeneratedFinger(finger).impression().image;
        GreyImage middle(180, 168);
        for (int y = 0; y < middle.height(); ++y)
            std::copy_n(&print(print.width() / 2 - 90, print.height() / 2 - 84 + y), middle.width(),
                        middle.row(y));
        return middle;
    }

    /// Format 1, with the paper's plain pursuit.
    static Bytes plainStream(const Model& model, const GreyImage& image, int number) {
        const Dense products = correlator(model.atoms);
        const Setting& setting = model.settings[number];
        PlainCoder plain(model.atoms, products, image);
        plain.pursueDownTo(thresholdOf(number), Job());
        RangeEncoder coded;
        coded.putBits(number, settingBits);
        plain.forEachCode(setting, thresholdOf(number), [&](const PatchCode& code) {
            coded.put(setting.means, code.meanSymbol);
            coded.put(model.counts[code.countContext], static_cast<int>(code.terms.size()));
            for (std::size_t i = 0; const auto [atom, level] : code.terms) {
                coded.put(model.indexes, atom);
                coded.put(setting.forTerm(i++).odds, level);
            }
        });
        return std::move(coded).finish();
    }

    /// A lab's, of a number of atoms that fills no whole group.
    Model trained(int side) const {
        const std::array images{seen_};
        Random random(1);
        const Bytes set = samplePatches(images, side, 1500, random);
        Atoms atoms = randomAtoms(set, side, 300, random);
        improveAtoms(atoms, set, Job());
        return readModel(writeModel(withTables(std::move(atoms), images, Job())));
    }

    const GreyImage seen_ = middleOfPrint(1), unseen_ = middleOfPrint(2);

private slots:
    void initTestCase() {
        models_ = {Dictionary::shipped(SparseMethod::Classic).classicModel(), trained(12), trained(16),
                   trained(20)};
    }

    void everyDictionaryBeatsThePlainMethodInTheSameBytes() {
        for (const Model& model : models_) {
            const Bytes plain = plainStream(model, unseen_, 7);
            const Bytes stream = encode(model, unseen_, plain.size(), Job());
            QVERIFY(stream.size() <= plain.size());
            const auto quality = [&](int format, const Bytes& bytes) {
                return test::psnr(decode(model, format, bytes, unseen_.width(), unseen_.height()), unseen_);
            };
            const double gain = quality(newestFormat, stream) - quality(1, plain);
            QVERIFY2(gain > 0.7, qPrintable(QString::number(gain)));
        }
    }

    /// Codes that no search would choose, up to the most atoms and the largest levels.
    void anyCodesComeBack() {
        for (unsigned seed = 0; seed < 24; ++seed) {
            Random random(seed);
            const Model& model = models_[seed % models_.size()];
            const Setting& setting = model.settings[random() % settingCount];
            const AtomOdds atomOdds(model, setting);
            const int width = 1 + random() % 70, height = 1 + random() % 70;
            GreyImage written(width, height), read(width, height);
            PatchCoder writer(model, setting, atomOdds, written), reader(model, setting, atomOdds, read);
            RangeEncoder encoder;
            std::vector<PatchCode> codes(PatchLayout(width, height, model.atoms.side).count());
            for (PatchCode& code : codes) {
                code = {
                    writer.history().countContext(), static_cast<int>(random() % Setting::meanSymbols), {}};
                code.terms.resize(random() % 4 == 0 ? maxTerms : random() % 4);
                for (std::size_t i = 0; auto& [atom, level] : code.terms) {
                    atom = random() % model.atoms.count();
                    level = random() % setting.forTerm(i++).levels.size();
                }
                writer.put(encoder, code);
            }
            const Bytes stream = std::move(encoder).finish();
            RangeDecoder decoder(stream);
            for (const PatchCode& code : codes)
                QVERIFY(reader.take(decoder, newestFormat) == code);
            decoder.finish();
            QVERIFY(read == written);
        }
    }

    void thePatchesAccountsAddUpToTheImageAndItsBits() {
        const Model& model = models_[1];
        const int width = 60, height = 48, side = model.atoms.side;
        const GreyImage image = test::exampleImage(4, width, height);
        const Bytes stream = encode(model, image, 400, Job());
        GreyImage summed(width, height);
        double bits = settingBits + 8 * sizeof(Smoothing);
        for (int top = 0; top < height; top += side)
            for (int left = 0; left < width; left += side) {
                const PatchAccount patch = explain(model, newestFormat, stream, width, height, left, top);
                bits += patch.bits;
                for (int i = 0; i < side * side; ++i) {
                    double sum = patch.base.cells()[i];
                    for (const UsedAtom& atom : patch.atoms)
                        sum += atom.coefficient * atom.shape.cells()[i];
                    summed(left + i % side, top + i / side) = std::clamp<long>(std::lround(sum), 0, 255);
                }
            }
        QVERIFY(std::abs(8.0 * stream.size() - bits) < 10);
        const GreyImage decoded = decode(model, newestFormat, stream, width, height);
        QVERIFY(decoded == smoothed(summed, side, bestSmoothing(summed, image, side, Job())));
        QVERIFY(test::psnr(decoded, image) > test::psnr(summed, image));
    }

private:
    std::vector<Model> models_;
};

WHORL_TEST(ClassicCodingTest)

} // namespace whorl::classic

#include "classic_coding_test.moc"
