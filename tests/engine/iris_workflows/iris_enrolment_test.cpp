#include "engine/storage/database.h"
#include "engine/storage/irises/irises.h"
#include "engine/synthesis/finger.h"
#include "engine/workflows/check.h"
#include "engine/workflows/export.h"
#include "engine/workflows/irises/eye.h"
#include "engine/workflows/removal.h"
#include "engine/workflows/stored_print.h"
#include "engine/workflows/template_update.h"
#include "tests/engine/iris_workflows/eye_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class IrisEnrolmentTest : public QObject {
    Q_OBJECT

    static double firstScore(test::EyeFolder& folder, int eye) {
        return folder.search(folder.eye(eye, {.seed = 1})).search.candidates.at(0).score;
    }

private slots:
    void badInputIsNamedAndNothingIsEnrolled() {
        test::EyeFolder folder;
        const auto problemOf = [&](const PrintSource& source) {
            return folder.enrolOne(source, "A").problems.value(0);
        };
        WHORL_VERIFY_SAYS(problemOf(folder.eye(1, {.openness = 0})), "the eye is closed");
        WHORL_VERIFY_SAYS(problemOf({.path = folder.writeImage("blank.png", GreyImage(300, 200, 128)),
                                     .position = Position::Iris}),
                          "blank.png: no open eye");
        WHORL_VERIFY_SAYS(problemOf({.path = folder.print(1), .position = Position::LeftIris}),
                          "shows a fingerprint, not an eye");
        const QString eye = folder.eye(1).path;
        for (const PrintSource& source :
             {PrintSource{eye}, {eye, 500, Position::RightIndex}, {eye, 500, Position::UnknownPalm}})
            WHORL_VERIFY_SAYS(problemOf(source), "shows an eye, not a fingerprint");
        QCOMPARE(countSamples(folder.target, SampleRole::Known), 0);
        QVERIFY(listSubjects(folder.target).empty());
        WHORL_VERIFY_SAYS(folder.search({eye, 500}, {.mark = true}).problems.value(0), "shows an eye");
    }

    void aRoundMarkThatPassesForAnEyeIsRefused() {
        test::EyeFolder folder;
        const GreyImage mark = GeneratedFinger(2).mark({.seed = 28, .difficulty = 0.3F}).image;
        QCOMPARE(readIris({1, mark}).fault, IrisFault::None);
        const QString path = folder.writeImage("round.png", mark);
        WHORL_VERIFY_SAYS(folder.enrolOne({.path = path, .position = Position::Iris}, "A").problems.value(0),
                          "shows a fingerprint, not an eye");
        QCOMPARE(folder.enrolOne({path, 500}, "A").added.size(), 1);
    }

    void aFingerAmongOthersIsNoPupil() {
        test::EyeFolder folder;
        GreyImage sheet(1200, 1500);
        for (int tile = 0; tile < 9; ++tile) {
            const GreyImage print = GeneratedFinger(tile).impression().image;
            for (int y = 0; y < 500; ++y)
                std::copy_n(print.row(y), 400, &sheet(tile % 3 * 400, tile / 3 * 500 + y));
        }
        QVERIFY(showsEye({1, sheet}) != EyeSeen::No);
        QVERIFY(!glimpseFile({folder.writeImage("sheet.png", sheet)}).showsEye);
    }

    void aPunchHoleIsNoPupil() {
        test::EyeFolder folder;
        int likeEyes = 0;
        for (int finger = 0; finger < 6; ++finger) {
            GreyImage print = GeneratedFinger(finger).impression().image;
            const Point hole{200.0F + 15 * finger, 250.0F + 20 * finger};
            for (int y = 0; y < print.height(); ++y)
                for (int x = 0; x < print.width(); ++x) {
                    const bool punched = length(Point{1.0F * x, 1.0F * y} - hole) < 63;
                    print(x, y) = punched ? 0 : 170 + print(x, y) / 3;
                }
            likeEyes += showsEye({1, print}) != EyeSeen::No;
            const QString path = folder.writeImage("punched.png", print);
            QVERIFY(!glimpseFile({path}).showsEye);
            QCOMPARE(openEye({path})->iris.fault, IrisFault::Fingerprint);
        }
        QVERIFY(likeEyes > 0);
    }

    void anOutlineIsCorrectedAuditedAndGuarded() {
        test::EyeFolder folder;
        IrisOutline wrong = test::generatedPhoto(1).truth;
        wrong.pupil.centre.x += 15;
        wrong.limbus.centre.y += 18;
        PrintSource source = folder.eye(1);
        source.outline = {wrong};
        const Sample sample = folder.enrolOne(source, "A").added.at(0);
        QVERIFY(loadPrint(folder.target, sample).eye->iris.outline == wrong);
        const double misplaced = firstScore(folder, 1);

        IrisOutline impossible = wrong;
        impossible.pupil.radius = wrong.limbus.radius;
        WHORL_VERIFY_SAYS(
            test::errorOf([&] { correctIris(folder.target, sample.id, GivenOutline{impossible}); }),
            "within the iris");
        QVERIFY(givenOutline(folder.target, sample.id) == source.outline);

        correctIris(folder.target, sample.id, GivenOutline{test::generatedPhoto(1).truth});
        const double corrected = firstScore(folder, 1);
        QVERIFY(corrected > misplaced + 80);
        QCOMPARE(loadSearch(folder.target, 1).candidates.at(0).score, misplaced);
        // A new version of the code keeps what the user placed.
        folder.target.database().runScript("UPDATE iris_templates SET version = 0");
        QCOMPARE(updateTemplates(folder.target, Job()), QStringList());
        QCOMPARE(firstScore(folder, 1), corrected);
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());

        folder.target.database().runScript("DELETE FROM iris_outlines");
        WHORL_VERIFY_SAYS(checkCase(folder.target, Job()).damage.value(0), "outline of the iris in sample 1");
    }

    void aDamagedTemplateIsCaughtAndMadeAgain() {
        test::EyeFolder folder;
        folder.enrolEyes(2);
        folder.target.database().runScript(
            "UPDATE iris_templates SET bytes = zeroblob(length(bytes)) WHERE sample = 1;"
            "UPDATE iris_templates SET cb = cb + 9 WHERE sample = 2");
        QCOMPARE(checkCase(folder.target, Job()).damage.size(), 2);
        QCOMPARE(repairTemplates(folder.target, Job()), QStringList());
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
        QVERIFY(firstScore(folder, 1) > 100);
    }

    void irisesOfAReleasedCaseBecomeSearchable_data() {
        QTest::addColumn<bool>("readOnly");
        QTest::newRow("writable") << false;
        QTest::newRow("read-only") << true;
    }

    void irisesOfAReleasedCaseBecomeSearchable() {
        QFETCH(const bool, readOnly);
        test::EyeFolder folder;
        folder.target =
            Case(folder.write("old.whorl", test::contentOf(WHORL_RELEASED_CASES "/format-1.whorl")));
        // As format 1 took irises in: unexamined, and with no template.
        Transaction transaction(folder.target);
        for (const float openness : {0.8F, 0.0F}) {
            const Bytes bytes = readFile(folder.eye(1, {.openness = openness}).path);
            Sample sample{.subject = requireSubject(folder.target, "GENERATED-1").id,
                          .position = Position::LeftIris,
                          .sha256 = sha256(bytes),
                          .fileName = "eye.bmp",
                          .size = {320, 240}};
            sample.original = storeOriginal(transaction, bytes, sample.sha256);
            addSample(transaction, sample);
        }
        transaction.commit();
        if (readOnly) {
            QFile::setPermissions(folder.path("old.whorl"), QFile::ReadOwner);
            folder.target = Case(folder.path("old.whorl"));
            QVERIFY(folder.target.readOnly());
        }
        const SearchOutcome outcome = folder.search(folder.eye(1, {.seed = 1}));
        QCOMPARE(outcome.search.compared, 1);
        QVERIFY(outcome.search.isNotable(outcome.search.candidates.at(0)));
        WHORL_VERIFY_SAYS(outcome.warnings.join(u'\n'), "is left out of searches: eye.bmp: no open eye");
        QCOMPARE(outdatedIrises(folder.target, irisVersion).size(), readOnly ? 2U : 0U);
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void aType17RecordCarriesItsEyeAndColour() {
        test::EyeFolder from, to;
        from.enrolEyes(1);
        exportSubject(from.target, "S1", from.path("s1.an2"), {}, Job());
        const Sample sample = to.enrolOne({from.path("s1.an2")}, "B").added.at(0);
        QCOMPARE(sample.position, Position::RightIris);
        QVERIFY(irisColoursOnFile(to.target) == irisColoursOnFile(from.target));
        QCOMPARE(firstScore(to, 1), firstScore(from, 1));
        QCOMPARE(from.search({from.path("s1.an2")}).search.candidates.at(0).reference, "S1");
    }

    void removalLeavesNothingOfAnIris() {
        test::EyeFolder folder;
        folder.enrolEyes(2);
        correctIris(folder.target, 1, GivenOutline{test::generatedPhoto(1).truth});
        const IrisOutline outline = folder.search(folder.eye(1, {.seed = 1}))
                                        .search.candidates.at(0)
                                        .matches.at(0)
                                        .iris->knownOutline;
        const QByteArrayView packed(reinterpret_cast<const char*>(&outline), sizeof(Boundary));
        QVERIFY(test::contentOf(folder.casePath()).contains(packed));
        removeSubject(folder.target, requireSubject(folder.target, "S1").id);
        QVERIFY(!test::contentOf(folder.casePath()).contains(packed));
        QVERIFY(!loadSearch(folder.target, 1).candidates.at(0).matches.at(0).iris);
        QCOMPARE(folder.search(folder.eye(1, {.seed = 1})).search.gallerySize, 1);
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }
};

WHORL_TEST(IrisEnrolmentTest)

} // namespace whorl

#include "iris_enrolment_test.moc"
