#include "engine/formats/ansi_nist/transaction.h"
#include "engine/workflows/check.h"
#include "engine/workflows/extract.h"
#include "engine/workflows/stored_print.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class EnrolTest : public QObject {
    Q_OBJECT

    static ansi_nist::Record imageRecord(int type, int finger) {
        using ansi_nist::Field;
        const GreyImage& image = test::generatedImage(finger);
        const auto number = [](int field, int value) {
            return Field::fromText(field, QString::number(value));
        };
        return {type,
                {number(2, finger), number(3, type == 13 ? 4 : 0), number(6, image.width()),
                 number(7, image.height()), number(8, 1), number(9, 500), number(10, 500),
                 Field::fromText(11, QString("NONE")), number(12, 8), number(13, finger)},
                Bytes(image.cells().begin(), image.cells().end())};
    }

    /// Fingers 2 and 7, a mark, a detail and an amputation.
    static QString writeTenprint(const test::PrintFolder& folder) {
        using ansi_nist::Field;
        ansi_nist::Record first = imageRecord(14, 2);
        first.fields.push_back(Field::fromText(18, {{"10", "XX"}, {"9", "UP"}}));
        const ansi_nist::Transaction transaction{{{1, {{2, "0500"}, {3, ""}, {4, "CAR"}}, {}},
                                                  {2, {{2, "00"}, {18, "GENERATED"}}, {}},
                                                  first,
                                                  imageRecord(14, 7),
                                                  imageRecord(13, 3)}};
        return folder.write("card.an2", asText(ansi_nist::writeTransaction(transaction)));
    }

private slots:
    void theOriginalIsKeptUntouchedAndARerunAddsNothing() {
        test::CaseFolder folder;
        const PrintSource source{.path = folder.print(1), .position = Position::LeftIndex};
        const Sample sample = requireSample(folder.target, folder.enrolOne(source, " 007 ").added.at(0).id);
        QCOMPARE(sample.reference, "007");
        QCOMPARE(sample.position, Position::LeftIndex);
        QVERIFY(sample.minutiaCount > 15);
        QCOMPARE(asText(readOriginal(folder.target, sample.original)), test::contentOf(source.path));
        const Print stored = loadPrint(folder.target, sample);
        QVERIFY(stored.image == test::generatedImage(1));
        QCOMPARE(std::ssize(stored.features.minutiae), sample.minutiaCount);

        const auto again = folder.enrolAll(
            {{source, "007"}, {{.path = folder.print(2)}, "8"}, {{.path = folder.print(2)}, "8"}});
        QCOMPARE(again.at(0).alreadyEnrolled + again.at(2).alreadyEnrolled, 2);
        QCOMPARE(countSamples(folder.target, SampleRole::Known), 2);
        WHORL_VERIFY_SAYS(
            folder.enrolOne({.path = source.path, .position = Position::RightRing}, "007").problems.value(0),
            "already enrolled");
        WHORL_VERIFY_SAYS(folder.enrolOne({.path = source.path, .ppi = 600}, "007").problems.value(0),
                          "at 500 ppi");
        WHORL_VERIFY_SAYS(folder.enrolOne(source, "other").warnings.join(' '), "subject \"007\" too");
    }

    void badFilesAreNamedAndTheRestEnrolled() {
        test::CaseFolder folder;
        const QByteArray png = test::contentOf(folder.writeImage("whole.png", test::generatedImage(1)));
        GreyImage gradient(300, 300);
        for (int y = 0; y < gradient.height(); ++y)
            std::fill_n(gradient.row(y), gradient.width(), 200 + y / 10);
        const std::vector<std::pair<QString, QString>> bad{
            {folder.path("missing.png"), "cannot be opened"},
            {folder.write("empty.png", ""), "empty"},
            {folder.write("cut.png", png.left(png.size() / 2)), ""},
            {folder.write("text.png", "this is no image"), ""},
            {folder.writeImage("blank.png", GreyImage(300, 300, 255)), "blank"},
            {folder.writeImage("paper.png", gradient), "blank"},
            {folder.writeImage("untagged.png", test::generatedImage(1), std::nullopt), "no resolution"},
            {folder.casePath(), "the case itself"}};
        std::vector<EnrolItem> items;
        items.reserve(bad.size() + 1);
        for (const auto& [path, cause] : bad)
            items.push_back({{.path = path}, "bad"});
        items.push_back({{.path = folder.print(2)}, "good"});

        const auto outcomes = folder.enrolAll(items);
        for (std::size_t index = 0; index < bad.size(); ++index) {
            QCOMPARE(outcomes.at(index).item, index);
            WHORL_VERIFY_SAYS(outcomes[index].problems.value(0), bad[index].first + ": ");
            WHORL_VERIFY_SAYS(outcomes[index].problems.value(0).mid(bad[index].first.size()),
                              bad[index].second);
        }
        QCOMPARE(outcomes.back().added.size(), 1U);
        QCOMPARE(countSubjects(folder.target), 1);
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void ridgesWithoutMinutiaeAreEnrolledWithAWarning() {
        test::CaseFolder folder;
        GreyImage ridges(200, 200);
        for (int y = 0; y < ridges.height(); ++y)
            std::fill_n(ridges.row(y), ridges.width(), qRound(128 + 90 * std::sin(2 * pi * y / 9)));
        const EnrolOutcome outcome = folder.enrolOne({.path = folder.writeImage("plain.png", ridges)}, "A");
        QCOMPARE(outcome.added.size(), 1U);
        WHORL_VERIFY_SAYS(outcome.warnings.value(0), "minutiae were found");
    }

    void aContradictedTagIsQueriedButTheUserIsNeverOverruled() {
        test::CaseFolder folder;
        const QString path = folder.writeImage("wrong.png", test::generatedImage(1), 1200);
        const PreparedPrint queried = prepareFile({.path = path}, 64).prints.at(0);
        QVERIFY(queried.needsPpi);
        QVERIFY(queried.suggestedPpi > 350 && queried.suggestedPpi < 700);
        QCOMPARE(queried.thumbnail.height(), 64);
        QCOMPARE(folder.enrolOne({.path = path, .ppi = 500}, "A").added.at(0).ppi, 500);
        WHORL_VERIFY_SAYS(folder.enrolOne({.path = folder.print(2), .ppi = 50}, "B").problems.value(0),
                          "inches");
    }

    void aPreparedFileIsUsedOnlyWhileItIsTheSame() {
        test::CaseFolder folder;
        const PrintSource source{.path = folder.print(1)};
        const auto prepared = std::make_shared<PreparedFile>(prepareFile(source));
        prepared->prints.at(0).warnings = QStringList{"from the queue"};
        QCOMPARE(folder.enrolAll({{source, "A", prepared}}).at(0).warnings, QStringList{"from the queue"});
        folder.writeImage("finger1-0.bmp", test::generatedImage(2));
        QCOMPARE(folder.enrolAll({{source, "B", prepared}}).at(0).warnings, QStringList());
    }

    void aTransactionBringsPositionsDetailsAndMissingFingers() {
        test::CaseFolder folder;
        const EnrolOutcome outcome = folder.enrolOne({.path = writeTenprint(folder)}, "A");
        QCOMPARE(outcome.problems, QStringList());
        WHORL_VERIFY_SAYS(outcome.warnings.join(' '), "record 5: left out");
        const SubjectId subject = requireSubject(folder.target, "A").id;
        const std::vector<Sample> samples = samplesOfSubject(folder.target, subject);
        QCOMPARE(samples.size(), 2U);
        QCOMPARE(samples[1].position, Position::LeftIndex);
        QVERIFY(loadImage(folder.target, samples[1]) == test::generatedImage(7));
        QCOMPARE(subjectDetails(folder.target, subject)["2.018"], "GENERATED");
        QCOMPARE(missingFingers(folder.target, subject)[Position::LeftLittle], "XX");
    }

    void aFileOfSeveralPrintsIsNeverSharedOutOrGuessedAt() {
        test::CaseFolder folder;
        const QString path = writeTenprint(folder);
        QCOMPARE(folder.enrolOne({.path = path, .part = 2}, "A").added.size(), 1U);
        WHORL_VERIFY_SAYS(folder.enrolOne({.path = path, .part = 3}, "B").problems.value(0), "two people");
        WHORL_VERIFY_SAYS(folder.enrolOne({.path = path, .part = 4}, "A").problems.value(0),
                          "crime-scene mark");
        WHORL_VERIFY_SAYS(test::errorOf([&] { openPrint({.path = path}); }), "holds 3 prints");
        QVERIFY(openPrint({.path = path, .position = Position::LeftIndex}).image == test::generatedImage(7));
    }

    void rawPixelsAndMinutiaeRecordsAreEnrolledAndFound() {
        test::CaseFolder folder;
        const GreyImage& image = test::generatedImage(1);
        const PrintSource raw{.path = folder.write("a.raw", asText(image.cells())),
                              .ppi = 500,
                              .rawSize = QSize(image.width(), image.height())};
        QVERIFY(loadImage(folder.target, folder.enrolOne(raw, "raw").added.at(0)) == image);
        writeFeatures(openPrint({.path = folder.print(2)}), folder.path("b.iso"), Overwrite::No);
        QVERIFY(!folder.enrolOne({.path = folder.path("b.iso")}, "record").added.at(0).hasImage);
        QCOMPARE(folder.search({.path = folder.print(2, 1)}).search.candidates.at(0).reference, "record");
        writeFeatures(openPrint({.path = folder.print(1, 1)}), folder.path("a.xyt"), Overwrite::No);
        QCOMPARE(folder.search({.path = folder.path("a.xyt")}).search.candidates.at(0).reference, "raw");
    }

    void palmsAreStoredButNotSearched() {
        test::CaseFolder folder;
        const PrintSource palm{.path = folder.print(1), .position = Position::UnknownPalm};
        const EnrolOutcome outcome = folder.enrolOne(palm, "A");
        QCOMPARE(outcome.added.size(), 1U);
        WHORL_VERIFY_SAYS(outcome.warnings.value(0), "not searched yet");
        QCOMPARE(folder.search({.path = folder.print(1)}).search.compared, 0);
        WHORL_VERIFY_SAYS(folder.search(palm).problems.value(0), "not searched yet");
    }

    void cancellingKeepsWhatWasReported() {
        test::CaseFolder folder;
        std::vector<EnrolItem> items;
        const QString path = folder.print(1);
        items.reserve(2000);
        for (int subject = 0; subject < 2000; ++subject)
            items.push_back({{.path = path}, QString::number(subject)});
        Job job([&](std::int64_t done, std::int64_t) {
            if (done == 3)
                job.cancel();
        });
        std::int64_t reported = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 enrol(folder.target, items, {}, job, [&](const auto&) { ++reported; }));
        QVERIFY(reported >= 3 && reported < 2000);
        QCOMPARE(countSamples(folder.target, SampleRole::Known), reported);
    }
};

WHORL_TEST(EnrolTest)

} // namespace whorl

#include "enrol_test.moc"
