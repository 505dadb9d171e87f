#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/ansi_nist/reader.h"
#include "engine/storage/database.h"
#include "engine/storage/templates.h"
#include "engine/workflows/cards/card_queue.h"
#include "engine/workflows/cards/card_sheet.h"
#include "engine/workflows/cards/dropped_files.h"
#include "engine/workflows/cards/folder_watch.h"
#include "engine/workflows/cards/page_cache.h"
#include "engine/workflows/check.h"
#include "engine/workflows/export.h"
#include "engine/workflows/removal.h"
#include "engine/workflows/stored_print.h"
#include "engine/workflows/template_update.h"
#include "tests/engine/formats/image/example_tiff.h"
#include "tests/engine/workflows/cards/card_folder.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QDir>

namespace whorl {

class CardEnrolmentTest : public QObject {
    Q_OBJECT

    using Status = CardOutcome::Status;
    using Kind = CardFinding::Kind;

    static bool has(const CardOutcome& outcome, Kind kind) {
        return std::ranges::count(outcome.findings, kind, &CardFinding::kind) > 0;
    }

    static Sample bestMatch(test::CaseFolder& folder, const GreyImage& print) {
        const SearchOutcome found = folder.search({.path = folder.writeImage("query.bmp", print)});
        return requireSample(folder.target, found.search.candidates.at(0).matches.at(0).sample);
    }

private slots:
    void aCardIsEnrolledSearchedRebuiltAndSentOn() {
        test::CardFolder folder;
        const CardItem item{
            .path = folder.writeImage("card.jpg", test::cardPage(1, 0, {}, {.radians = 1.6F}), {}),
            .subject = "A",
            .taken = QDate(2024, 3, 31)};
        const CardOutcome outcome = folder.take(item).at(0);
        QCOMPARE(outcome.status, Status::Enrolled);
        QCOMPARE(outcome.card->ppi, 500);
        const Subject subject = requireSubject(folder.target, "A");
        const std::vector<Sample> samples = samplesOfSubject(folder.target, subject.id);
        QVERIFY(subject.sampleCount == 14 && samples.size() == 22);
        QVERIFY(readOriginal(folder.target, samples[0].original) == readFile(item.path));
        QCOMPARE(folder.take(item, {}, outcome.card).at(0).status, Status::AlreadyEnrolled);
        WHORL_VERIFY_SAYS(folder.take({.path = item.path, .subject = "B"}, {}, outcome.card).at(0).problem,
                          "as subject \"A\"");

        const Sample plain = bestMatch(folder, test::handsOf(1).plain[8]);
        QVERIFY(plain.position == Position::LeftRing && plain.block == Position::PlainLeftFour &&
                plain.slap != 0);
        QCOMPARE(bestMatch(folder, test::handsOf(1).rolled[8]).block, Position::LeftRing);

        const QString slap =
            folder.writeImage("slap.bmp", loadImage(folder.target, requireSample(folder.target, plain.slap)));
        const SavedSearch bySlap = folder.search({.path = slap, .position = Position::PlainLeftFour}).search;
        QCOMPARE(bySlap.candidates.at(0).matches.size(), 4);
        QVERIFY(loadImage(folder.target, requireSample(folder.target, bySlap.prints[3].sample)).width() <
                600);

        const auto before = templateDetail(folder.target, plain.id, templateVersion);
        folder.target.database().runScript("UPDATE samples SET template_version = 0 WHERE role = 0");
        forgetCachedPages();
        QCOMPARE(updateTemplates(folder.target, Job()), QStringList());
        QVERIFY(templateDetail(folder.target, plain.id, templateVersion) == before);
        QVERIFY(loadPage(folder.target, samples[0]) == loadPage(folder.target, samples[21]));
        QCOMPARE(loadPrint(folder.target, plain).image.width(), plain.size.width());

        printSubjectCard(folder.target, "A", folder.path("A.pdf"), 0, Overwrite::No, Job());
        WHORL_VERIFY_SAYS(test::pdfText(folder.path("A.pdf")), "Taken: 2024-03-31");
        const QString images = test::popplerOutput("pdfimages", {"-list", "-l", "1", folder.path("A.pdf")});
        QCOMPARE(images.simplified().count(" 500 500 "), 14);

        exportSubject(folder.target, "A", folder.path("A.an2"), {}, Job());
        QCOMPARE(ansi_nist::samplesOf(ansi_nist::readTransaction(readFile(folder.path("A.an2")))).size(), 14);
        test::CaseFolder receiver;
        QCOMPARE(receiver.enrolOne({.path = folder.path("A.an2")}, "R").added.size(), 14);
        const Sample split = bestMatch(receiver, test::handsOf(1).plain[2]);
        QVERIFY(split.position == Position::RightMiddle && split.slap != 0);
        QCOMPARE(loadImage(receiver.target, split).height(), split.size.height());
        removeSample(receiver.target, split.slap);
        QCOMPARE(countSamples(receiver.target, SampleRole::Known), 17);
        QCOMPARE(checkCase(receiver.target, Job()).damage, QStringList());

        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
        folder.target.database().runScript("UPDATE sample_cuts SET x = x + 1 WHERE cut_sample = 1");
        QCOMPARE(checkCase(folder.target, Job()).damage.size(), 1);
        folder.target.database().runScript("UPDATE cards SET taken = '2020-01-01'");
        QCOMPARE(checkCase(folder.target, Job()).damage.size(), 22);
    }

    void aDoubtfulCardWaitsInTheQueueUntilItIsPutRight() {
        test::CardFolder folder;
        CardFaults faults = test::indexAndMiddleSwapped();
        faults.amputated = {Position::LeftRing};
        faults.smudged = {Position::RightLittle};
        const QString scan = folder.writeImage("card.bmp", test::cardPage(1, 1, faults, {.ppi = 400}), 600);
        const CardOutcome held = folder.take({.path = scan, .subject = "A"}).at(0);
        QCOMPARE(held.status, Status::Held);
        for (const Kind kind : {Kind::OutOfSequence, Kind::Uncoded, Kind::Resolution, Kind::BelowStandard})
            QVERIFY(has(held, kind));
        QCOMPARE(held.card->blockAt(Position::RightLittle)->state, BlockState::Unverified);
        QCOMPARE(countSamples(folder.target, SampleRole::Known), 0);

        QueuedCard queued = loadCardQueue(folder.target).at(0);
        queued.item.edits = editsInOrder(*held.card);
        queued.item.edits.boxes[Position::RightThumb] = held.card->blocks[0].printed;
        queued.item.missing[Position::LeftRing] = "XX";
        changeCardQueue(folder.target, {&queued, 1}, {});
        const CardItem kept = loadCardQueue(Case(folder.casePath())).at(0).item;
        QVERIFY(kept.edits == queued.item.edits);
        const CardOutcome fixed = folder.take(kept, {.accepted = {Kind::Resolution}}, held.card).at(0);
        QCOMPARE(fixed.status, Status::Enrolled);
        QVERIFY(fixed.added[0].cut == held.card->blocks[0].printed && fixed.added[0].ppi == 400);
        QVERIFY(fixed.added[1].block == Position::RightIndex &&
                fixed.added[1].position == Position::RightMiddle);
        QCOMPARE(missingFingers(folder.target, fixed.added[0].subject).at(Position::LeftRing), "XX");
        QVERIFY(loadCardQueue(folder.target).empty());
    }

    void eachCardOfAFileKeepsItsOwnPageAndPerson() {
        test::CardFolder folder;
        TiffFile tiff;
        const CardScanning coarse{.ppi = 300};
        for (const GreyImage& page : {test::cardPage(1, 0, {}, coarse),
                                      generateCardBack(shippedLayout(), test::handsOf(1), 0, coarse),
                                      test::cardPage(2, 0, {}, coarse), test::cardPage(1, 1, {}, coarse),
                                      generateCard(shippedLayout(), nullptr, "", 0, {}, coarse).page})
            test::addTiffPage(tiff, {page.width(), page.height()}, {},
                              {{page.cells().begin(), page.cells().end()}});
        const Bytes file = tiff.finish();
        const QString scan = folder.write("stack.tif", asText(file));
        const std::vector<CardOutcome> outcomes = folder.take({.path = scan, .subject = "Secret-7"});
        QVERIFY(std::ranges::equal(
            outcomes,
            std::array{Status::Enrolled, Status::PassedOver, Status::Held, Status::Enrolled, Status::Refused},
            {}, &CardOutcome::status));
        QVERIFY(has(outcomes[2], Kind::Mismatch));
        WHORL_VERIFY_SAYS(outcomes[4].problem, "page 5: the card is blank");
        const Sample sample = requireSample(folder.target, outcomes[3].added[0].id);
        QVERIFY(sample.card->page == 3 && sample.card->fileSha256 == sha256(file));
        QVERIFY(readOriginal(folder.target, sample.original).size() < file.size() / 4);
        QCOMPARE(cardsOf(samplesOfSubject(folder.target, sample.subject)).size(), 2);

        const GreyImage again = test::cardPage(1, 2, {}, coarse);
        CardItem other{.path = folder.writeImage("again.bmp", again, 300), .subject = "B"};
        const CardOutcome known = folder.take(other, {.dryRun = true}).at(0);
        QCOMPARE(known.findings.at(0).subject, "Secret-7");
        other.standing.elimination = true;
        QVERIFY(!has(folder.take(other, {.dryRun = true}, known.card).at(0), Kind::OnFile));

        removeSubject(folder.target, sample.subject);
        QVERIFY(loadCardQueue(folder.target).empty());
        const QByteArray left = test::contentOf(folder.casePath());
        QVERIFY(!left.contains("Secret-7") && !left.contains("stack.tif") && left.size() < 1'000'000);
        QCOMPARE(folder.target.database().integer("SELECT count(*) FROM cards"), 0);
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void crossedThumbsWaitForTheUsersWord() {
        using enum Position;
        test::CardFolder folder;
        const CardFaults faults{.rolled = {{RightThumb, LeftThumb}, {LeftThumb, RightThumb}}};
        const CardItem item{
            .path = folder.writeImage("card.bmp", test::cardPage(1, 0, faults, {.ppi = 300}), 300),
            .subject = "A"};
        const CardOutcome held = folder.take(item, {.fixOrder = true}).at(0);
        QCOMPARE(held.status, Status::Held);
        WHORL_VERIFY_SAYS(held.findings.at(0).text, "Either the rolled thumbs");
        for (const auto& [crossed, one, other] : {std::tuple(CrossedThumbs::Rolled, RightThumb, LeftThumb),
                                                  {CrossedThumbs::Plain, PlainRightThumb, PlainLeftThumb}}) {
            CardItem decided = item;
            decided.edits = editsInOrder(*held.card, crossed);
            QVERIFY(decided.edits.order == (std::map<Position, Position>{{one, other}, {other, one}}));
            QCOMPARE(folder.take(decided, {.dryRun = true}, held.card).at(0).status, Status::Ready);
        }
    }

    void aDroppedFoldersOnlyManifestNamesItsFiles() {
        const test::PrintFolder folder;
        QVERIFY(QDir().mkpath(folder.path("in")));
        for (const char* name : {"in/listed.bmp", "in/other.bmp"})
            folder.writeImage(name, test::generatedImage(1));
        folder.writeImage("in/scan.bmp", GreyImage(2000, 2000, 255), 300);
        folder.write("in/list.csv", "file,subject\nlisted.bmp,007\n");
        DroppedFiles sorted;
        sorted.add({folder.path("in")}, false, Job());
        QVERIFY(sorted.problems.isEmpty() && sorted.prints.size() == 2 && sorted.cards.size() == 1);
        QCOMPARE(sorted.prints[0].subject, "007");
        QVERIFY(sorted.prints[1].subject.isEmpty() && sorted.prints[1].source.path.endsWith("other.bmp"));
    }

    void aWatchedFileIsTakenOnceAndOnlyWhenWhole() {
        test::CardFolder folder;
        QVERIFY(QDir().mkpath(folder.path("in")));
        const Bytes scan = encodeImage(test::generatedImage(1), ImageFormat::Jpeg, 500);
        FolderWatch watch;
        const auto look = [&] { return watch.look(folder.target, folder.path("in"), Job(), 4); };
        folder.write("in/a.jpg", asText(scan).first(scan.size() / 2));
        folder.write("in/never.png", "not yet");
        QCOMPARE(look().files + look().files + look().files, 0);
        folder.write("in/a.jpg", asText(scan));
        const FolderWatch::Taken fourth = look();
        QVERIFY(fourth.files == 0 && fourth.problems.size() == 1);
        QCOMPARE(look().files, 1);
        changeCardQueue(folder.target, {}, loadCardQueue(folder.target));
        watch = {};
        QCOMPARE(look().files + look().files + look().files, 0);
    }
};

WHORL_TEST(CardEnrolmentTest)

} // namespace whorl

#include "card_enrolment_test.moc"
