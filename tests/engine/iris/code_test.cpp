#include "engine/core/error.h"
#include "engine/iris/code/code_probe.h"
#include "engine/iris/iris_template.h"
#include "engine/synthesis/random.h"
#include "tests/engine/iris/generated_irises.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/test_registry.h"

namespace whorl {

class CodeTest : public QObject {
    Q_OBJECT

    static IrisCode randomCode(Random& random) {
        IrisCode code;
        for (int column = 0; column < codeColumns; ++column) {
            code.bits[column] = random.next();
            code.mask[column] = random.next() | random.next();
        }
        return code;
    }

private slots:
    void matesStandOutAcrossLightsAndStrangersDoNot() {
        std::vector<KnownCode> known;
        known.reserve(8);
        for (int eye = 0; eye < 8; ++eye)
            known.emplace_back(readIris(test::photoOf(eye).image).code);
        for (int eye = 0; eye < 8; ++eye) {
            const CodeProbe probe(readIris(test::photoOf(eye, 1, EyeLight::Visible).image).code);
            for (int other = 0; other < 8; ++other) {
                const double score = probe.score(known[other]);
                QVERIFY2(other == eye ? score > 100 : score < 30, qPrintable(QString::number(score)));
                QCOMPARE(probe.compare(known[other]).score, score);
            }
        }
    }

    void blurDoesNotMakeStrangersAlike() {
        const auto meanScore = [](float damage) {
            std::vector<IrisCode> codes;
            for (int eye = 0; eye < 10; ++eye) {
                const auto [image, truth] = GeneratedEye(eye).photograph({.width = 320, .damage = damage});
                codes.push_back(readIris(image, GivenOutline{truth}).code);
            }
            double sum = 0;
            for (const IrisCode& query : codes)
                for (const IrisCode& known : codes)
                    sum += &query == &known ? 0 : CodeProbe(query).score(KnownCode(known)) / 90;
            return sum;
        };
        // On the published scale, chance scores average 10 / ln 10.
        QVERIFY(meanScore(0.1F) < 5.5);
        QVERIFY(meanScore(0.8F) < 5.5);
    }

    void bitsAreCountedAtTheTrueTurn_data() { test::addInstructionSetRows(); }

    void bitsAreCountedAtTheTrueTurn() {
        WHORL_USE_ROWS_INSTRUCTION_SET();
        Random random(7);
        for (int turn = -CodeProbe::mostTurn; turn <= CodeProbe::mostTurn; turn += 2) {
            const IrisCode query = randomCode(random);
            IrisCode known = randomCode(random);
            int compared = 0, differing = 0;
            for (int column = 0; column < codeColumns; column += 2) {
                const int source = (column - turn + codeColumns) % codeColumns;
                const std::uint64_t flipped = random.next() & random.next() & random.next();
                known.bits[column] = query.bits[source] ^ flipped;
                compared += std::popcount(query.mask[source] & known.mask[column]);
                differing += std::popcount(query.mask[source] & known.mask[column] & flipped);
            }
            const IrisComparison comparison = CodeProbe(query).compare(KnownCode(known));
            QCOMPARE(comparison.comparedBits, compared);
            QCOMPARE(comparison.differingBits, differing);
            QCOMPARE(qRound(comparison.radians * codeColumns / (2 * pi)), turn);
        }
        IrisCode whole, opposite;
        whole.mask.fill(~0ULL);
        opposite.mask.fill(~0ULL);
        opposite.bits.fill(~0ULL);
        QCOMPARE(CodeProbe(whole).compare(KnownCode(whole)).comparedBits, 128 * 64);
        QCOMPARE(CodeProbe(whole).score(KnownCode(opposite)), 0.0);
        QCOMPARE(CodeProbe(whole).score(KnownCode(IrisCode())), 0.0);
    }

    void aTemplateComesBackWholeOrNotAtAll() {
        const Iris iris = readIris(test::photoOf(1).image);
        const Bytes bytes = packIrisTemplate(iris);
        QVERIFY(unpackIrisTemplate(bytes).code == iris.code);
        QVERIFY(unpackIrisTemplate(bytes).outline == iris.outline);
        for (std::size_t size = 0; size < bytes.size(); size += 97)
            QVERIFY_THROWS_EXCEPTION(Error, unpackIrisTemplate(ByteView(bytes).first(size)));
    }
};

WHORL_TEST(CodeTest)

} // namespace whorl

#include "code_test.moc"
