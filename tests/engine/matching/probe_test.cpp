#include "engine/core/grid_mat.h"
#include "engine/matching/probe.h"
#include "engine/matching/score_scale.h"
#include "tests/engine/matching/generated_templates.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/test_registry.h"

#include <opencv2/imgproc.hpp>

namespace whorl {

class ProbeTest : public QObject {
    Q_OBJECT
    std::vector<PrintTemplate> rolled_;
    PrintTemplate flat_;

    /// Whether the finger's rolled print, and no other, gets a notable score.
    bool singlesOut(const PrintTemplate& query, std::size_t finger) const {
        const Probe probe(query);
        for (std::size_t i = 0; i < rolled_.size(); ++i)
            if ((probe.compare(rolled_[i]).score >= notableScore(1000)) != (i == finger))
                return false;
        return true;
    }

private slots:
    void initTestCase() {
        for (std::uint64_t finger = 0; finger < 6; ++finger)
            rolled_.push_back(test::generatedTemplate(finger, 0, ImpressionKind::Rolled));
        flat_ = test::generatedTemplate(0, 1);
    }

    void tellsMatesFromOthers() {
        for (std::size_t finger = 0; finger < rolled_.size(); ++finger)
            QVERIFY(singlesOut(test::generatedTemplate(finger, 1), finger));
    }

    void findsMarksOfEitherPolarity() {
        for (const bool lightOnDark : {false, true}) {
            const GeneratedPrint mark =
                GeneratedFinger(2).mark({.seed = 1, .difficulty = 0.3F, .lightOnDark = lightOnDark});
            QVERIFY(singlesOut(makeTemplate(extractFeatures(mark.image, mark.ppi, {.mark = true})), 2));
        }
    }

    void findsBareMinutiae() {
        const PrintTemplate record = makeTemplate(GeneratedFinger(3).impression({.seed = 1}).truth);
        QVERIFY(singlesOut(record, 3));
        QCOMPARE_GT(Probe(rolled_[3]).compare(record).score, notableScore(1000));
    }

    void aMirrorImageIsAnotherFinger() {
        GreyImage image = GeneratedFinger(1).impression({.seed = 1}).image;
        cv::flip(asMat(image), asMat(image), 1);
        QVERIFY(singlesOut(makeTemplate(extractFeatures(image, 500)), rolled_.size()));
    }

    void pairsAndAlignsAtAnyAngle() {
        const GreyImage image = GeneratedFinger(0).impression({.kind = ImpressionKind::Rolled}).image;
        const PrintFeatures known = templateFeatures(rolled_[0].detail);
        for (const float degrees : {37.0F, 180.0F, 251.0F}) {
            cv::Mat turnedImage;
            cv::warpAffine(asMat(image), turnedImage, cv::getRotationMatrix2D({320, 320}, degrees, 1),
                           {640, 640}, cv::INTER_CUBIC, cv::BORDER_CONSTANT, 255);
            const PrintFeatures query = extractFeatures(toGrid<std::uint8_t>(turnedImage), 500);
            const Comparison comparison = Probe(makeTemplate(query)).compare(rolled_[0]);
            QVERIFY(std::abs(angleDifference(comparison.alignment.radians, degrees * pi / 180)) < 0.02F);
            QCOMPARE_GT(comparison.pairs.size(), known.minutiae.size() / 2);
            for (const auto [q, k] : comparison.pairs)
                QCOMPARE_LT(
                    length(comparison.alignment(query.minutiae[q].position) - known.minutiae[k].position),
                    12);
        }
    }

    void scoresAreTheSameOnEveryInstructionSet_data() { test::addInstructionSetRows(); }
    void scoresAreTheSameOnEveryInstructionSet() {
        const auto scores = [&] {
            const Probe probe(flat_);
            std::vector<std::pair<int, double>> all;
            all.reserve(rolled_.size());
            for (const PrintTemplate& known : rolled_)
                all.emplace_back(probe.screen(known.screening), probe.compare(known).score);
            return all;
        };
        const auto usual = scores();
        WHORL_USE_ROWS_INSTRUCTION_SET();
        QVERIFY(scores() == usual);
    }
};

WHORL_TEST(ProbeTest)

} // namespace whorl

#include "probe_test.moc"
