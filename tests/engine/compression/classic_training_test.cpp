#include "engine/compression/classic/patch_layout.h"
#include "engine/compression/classic/pursuit.h"
#include "engine/compression/classic/training.h"
#include "tests/engine/formats/image/example_images.h"
#include "tests/support/test_registry.h"

#include <numbers>
#include <set>

namespace whorl::classic {

class ClassicTrainingTest : public QObject {
    Q_OBJECT

    static constexpr int side = 12;

    static Bytes wave(double radians, double contrast, double mean = 128) {
        Bytes patch;
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                patch.push_back(static_cast<std::uint8_t>(
                    mean + contrast * std::sin(0.7 * (x * std::cos(radians) + y * std::sin(radians)))));
        return patch;
    }

    static Bytes joined(const std::vector<Bytes>& patches) {
        Bytes all;
        for (const Bytes& patch : patches)
            std::ranges::copy(patch, std::back_inserter(all));
        return all;
    }

    static double errorWith(const Atoms& atoms, const Bytes& patches) {
        const Dense products = correlator(atoms);
        Pursuit pursuit(atoms, products, patches);
        pursuit.extend(0, 3, Job());
        double sum = 0;
        for (int patch = 0; patch < pursuit.count(); ++patch)
            sum += pursuit.error(patch);
        return sum;
    }

private slots:
    void everyPixelIsInOnePatch() {
        for (const auto& [width, height] :
             {std::pair(1, 1), {11, 40}, {40, 11}, {24, 36}, {29, 31}, {300, 13}}) {
            const GreyImage image = test::noiseRaster(1, width, height, 1, 8).bytes;
            const PatchLayout layout(width, height, side);
            QCOMPARE(layout.count(), (width * height + side * side - 1) / (side * side));
            const Bytes patches = layout.cut(image);
            GreyImage pasted(width, height);
            for (int patch = 0; patch < layout.count(); ++patch) {
                layout.paste(patch, ByteView(patches).subspan(patch * side * side), pasted);
                for (int index = 0; index < side * side; ++index)
                    QCOMPARE(layout.patchAt(layout.pixelOf(patch, index).x, layout.pixelOf(patch, index).y),
                             patch);
            }
            QVERIFY(pasted == image);
        }
    }

    void aPatchJoinsUnlessItIsAKnownOneScaled() {
        Bytes set = wave(0, 100);
        addUnlike(
            set,
            joined({wave(0, 40, 60), wave(1, 80), wave(0, -90), wave(1, 30), wave(2, 50), wave(2.5, 50)}),
            side, 2, Job());
        QCOMPARE(set, joined({wave(0, 100), wave(1, 80), wave(2, 50)}));
    }

    void orientationsGetEqualShares() {
        std::vector<Bytes> patches(100, wave(0.2, 90));
        for (int i = 0; i < 16; ++i)
            patches.push_back(wave(0.2 + i % 8 * std::numbers::pi / 8, 90));
        Random random(1);
        const Atoms atoms = orientedAtoms(joined(patches), side, 16, random);
        std::multiset<std::vector<std::int16_t>> shapes;
        for (int atom = 0; atom < atoms.count(); ++atom)
            shapes.emplace(atoms[atom].begin(), atoms[atom].end());
        for (const auto& shape : shapes)
            QCOMPARE(shapes.count(shape), 2U);
    }

    void kSvdBeatsItsStartOnOtherPatches() {
        Random random(1);
        const std::array seen{test::exampleImage(1, 200, 200)}, unseen{test::exampleImage(2, 170, 190)};
        const Bytes set = samplePatches(seen, side, 3000, random),
                    others = samplePatches(unseen, side, 500, random);
        Atoms atoms = randomAtoms(set, side, 40, random);
        const double before = errorWith(atoms, others);
        for (int round = 0; round < 5; ++round)
            improveAtoms(atoms, set, Job());
        QVERIFY(errorWith(atoms, others) < 0.8 * before);
    }

    void theBadlyCodedPatchesAreThoseUnlikeTheAtoms() {
        Random random(1);
        const Atoms atoms = randomAtoms(joined({wave(0, 100), wave(1, 100)}), side, 2, random);
        QCOMPARE(badlyCoded(atoms, joined({wave(0, 120), wave(2, 40), wave(1, 120)}), Job()), wave(2, 40));
    }
};

WHORL_TEST(ClassicTrainingTest)

} // namespace whorl::classic

#include "classic_training_test.moc"
