#include "engine/fusion/fusion.h"
#include "engine/matching/score_scale.h"
#include "engine/synthesis/random.h"
#include "tests/support/test_registry.h"

namespace whorl {

class FusionTest : public QObject {
    Q_OBJECT

    using Subjects = std::vector<FusedSubject>;

    /// Best first.
    static TraitResult traitOf(const std::vector<std::pair<FusedSubject, double>>& scores) {
        TraitResult trait;
        for (const auto& [subject, score] : scores) {
            trait.list.push_back(subject);
            trait.scores[subject] = {score};
        }
        return trait;
    }

    static std::vector<FusedCandidate> fuse(const std::vector<TraitResult>& traits,
                                            ScoreRule rule = ScoreRule::Sum) {
        return fuseScores(traits, unionOfLists(traits, SIZE_MAX), rule, 10, 40);
    }

private slots:
    void twoWeakTraitsTogetherOutrankEitherAlone() {
        const std::vector traits{traitOf({{1, 22}, {3, 20}, {2, 1}}), traitOf({{2, 23}, {3, 19}, {1, 2}})};
        const FusedCandidate first = fuse(traits).at(0);
        QCOMPARE(first.subject, 3);
        QCOMPARE(first.score, combinedScore(std::array{BestScore{20}, BestScore{19}}));
        QCOMPARE(std::pair(first.traits.at(0).rank, first.traits.at(1).rank), std::pair(2, 2));
        QCOMPARE(fuse(traits, ScoreRule::Best).at(0).subject, 2);
    }

    void aMissingTraitCountsNeitherForNorAgainst() {
        const FusedCandidate first = fuse({traitOf({{1, 57.25}, {2, 3}}), traitOf({{2, 4}})}).at(0);
        QCOMPARE(first.score, 57.25);
        QCOMPARE(first.traits.size(), 1U);

        // By chance, strangers with three traits come out no higher and no lower than those with one.
        Random random(5);
        int ahead = 0;
        for (int round = 0; round < 4000; ++round) {
            const auto chance = [&] { return -10 * std::log10(random.uniform(1e-6F, 1)); };
            ahead += fuse({traitOf({{1, chance()}, {2, chance()}}), traitOf({{2, chance()}}),
                           traitOf({{2, chance()}})})
                         .at(0)
                         .subject == 2;
        }
        QVERIFY(ahead > 1850 && ahead < 2150);
    }

    void twoPicturesOfOneEyeCountOnce() {
        std::vector traits{traitOf({{1, 30}}), traitOf({{1, 30}})};
        QVERIFY(fuse(traits).at(0).score > 45);
        traits[0].scores[1].sameAs = traits[1].scores[1].sameAs = 9;
        QCOMPARE(fuse(traits).at(0).score, 26.99);
    }

    void theUnionTakesFromEachListInTurn() {
        const std::vector traits{traitOf({{1, 90}, {2, 80}, {3, 70}}), traitOf({{4, 9}, {1, 8}, {5, 7}})};
        QCOMPARE(unionOfLists(traits, 3), (Subjects{1, 4, 2}));
        QCOMPARE(unionOfLists(traits, 99), (Subjects{1, 4, 2, 3, 5}));
    }

    void codesAreJoinedEndToEnd() {
        const std::vector<CodeDistances> traits{{{1, 10}, {2, 14}, {3, 30}, {4, 11}},
                                                {{1, 130}, {2, 100}, {3, 115}}};
        QCOMPARE(nearestByCodes(traits), (Subjects{2, 4, 1, 3}));
    }

    void onlyNotableTraitsDisagree() {
        const auto flags = [](const std::vector<TraitResult>& traits) {
            QString marks;
            for (const FusedCandidate& candidate : fuse(traits))
                for (const FusedCandidate::Trait& trait : candidate.traits)
                    marks += trait.pointsElsewhere ? u'!' : u'.';
            return marks;
        };
        QCOMPARE(flags({traitOf({{1, 90}, {3, 3}, {2, 2}}), traitOf({{2, 80}, {3, 2}, {1, 1}})}), ".!!...");
        QCOMPARE(flags({traitOf({{1, 90}, {2, 2}}), traitOf({{2, 25}, {1, 1}})}), "....");
        QCOMPARE(flags({traitOf({{1, 90}, {2, 70}}), traitOf({{2, 80}, {1, 60}})}), "....");
    }
};

WHORL_TEST(FusionTest)

} // namespace whorl

#include "fusion_test.moc"
