#include "engine/workflows/export.h"

#include "engine/formats/ansi_nist/contents.h"
#include "engine/storage/audit.h"
#include "engine/workflows/check.h"
#include "engine/workflows/extract.h"
#include "engine/workflows/removal.h"
#include "engine/workflows/unpack.h"
#include "tests/engine/formats/ansi_nist/example_transactions.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace whorl {

class ExportTest : public QObject {
    Q_OBJECT
    static ExportOptions routed() {
        ExportOptions options;
        options.routing = {"CAR", "XX0000001", "XX0000002"};
        return options;
    }

    static QString writeCard(const test::PrintFolder& folder, int finger,
                             const std::vector<std::pair<int, QByteArray>>& details) {
        const Bytes image = readFile(folder.print(finger));
        const ansi_nist::Transaction card = test::exampleTransaction(
            {ansi_nist::imageRecord({}, {image, {}}, {})}, test::exampleRecord(2, details).fields);
        return folder.write(QString("card%1.an2").arg(finger), asText(ansi_nist::writeTransaction(card)));
    }

private slots:
    void aCardUnderTheWrongPersonLeavesNothingBehind() {
        test::CaseFolder folder;
        const Sample wrong =
            folder
                .enrolOne({.path = writeCard(folder, 1,
                                             {{18, "private-name"}, {22, "private-day"}, {84, "03,XX"}})},
                          "A")
                .added.at(0);
        const EnrolOutcome right = folder.enrolOne({.path = writeCard(folder, 2, {{18, "own"}})}, "A");
        WHORL_VERIFY_SAYS(right.warnings.join(' '), "differ from the subject's in 2.018");
        QCOMPARE(subjectDetails(folder.target, wrong.subject).at("2.018"), "private-name");
        removeSample(folder.target, wrong.id);
        QCOMPARE(subjectDetails(folder.target, wrong.subject), (SubjectDetails{{"2.018", "own"}}));
        QVERIFY(missingFingers(folder.target, wrong.subject).empty());
        QVERIFY(!test::contentOf(folder.casePath()).contains("private-"));
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void whatIsDoubtfulInAFileIsSaid() {
        test::CaseFolder folder;
        WHORL_VERIFY_SAYS(
            folder.enrolOne({.path = writeCard(folder, 1, {{18, "\xe9"}})}, "A").warnings.join(' '),
            "2.018 is not UTF-8");
        const Bytes image = readFile(folder.print(2));
        ansi_nist::OutgoingSample sample;
        sample.position = Position::LeftRing;
        const auto write = [&](const QString& name, std::size_t count) {
            const std::vector records(count, ansi_nist::imageRecord(sample, {image, {}}, {}));
            return folder.write(name, asText(ansi_nist::writeTransaction(test::exampleTransaction(records))));
        };
        WHORL_VERIFY_SAYS(
            folder.enrolOne({.path = write("one.an2", 1), .position = Position::RightThumb}, "B")
                .warnings.join(' '),
            "though the file says");
        WHORL_VERIFY_SAYS(folder.search({.path = write("two.an2", 2)}, {.mark = true}).warnings.join(' '),
                          "as one person's");
    }

    void aFingerNoLongerMissingIsNotSentAsMissing() {
        test::CaseFolder folder;
        const QString card = writeCard(folder, 1, {{18, "ü"}, {84, "03,UP;04,SR"}});
        const SubjectId id = folder.enrolOne({.path = card}, "A").added.at(0).subject;
        Transaction change(folder.target);
        setMissingFingers(change, id, {});
        change.commit();
        WHORL_VERIFY_SAYS(
            exportSubject(folder.target, "A", folder.path("a.an2"), routed(), Job()).warnings.value(0),
            "UTF-8");
        QCOMPARE(ansi_nist::openTransaction(folder.path("a.an2")).records[1].subfields(84),
                 (ansi_nist::Subfields{{"04", "SR"}}));
    }

    void aMarkIsSearchedByItsImageOrItsMarkup() {
        test::CaseFolder folder;
        folder.enrolFingers(2);
        // The markup is another finger's, so that the result shows which was used.
        ansi_nist::OutgoingSample mark;
        mark.mark = true;
        const ansi_nist::Transaction file = test::exampleTransaction(
            {ansi_nist::minutiaeRecord(mark, openPrint({.path = folder.print(2, 1)}).features),
             ansi_nist::imageRecord(mark, {readFile(folder.print(1, 1)), {}}, {})});
        const QString path = folder.write("mark.lffs", asText(ansi_nist::writeTransaction(file)));
        const SearchOutcome byImage = folder.search({.path = path});
        QCOMPARE(byImage.search.candidates.at(0).reference, "S1");
        WHORL_VERIFY_SAYS(byImage.warnings.join(' '), "--part 3");
        const SavedSearch byMarkup =
            loadSearch(folder.target, folder.search({.path = path, .part = 2}).search.id);
        QCOMPARE(byMarkup.candidates.at(0).reference, "S2");
        QVERIFY(byMarkup.prints.at(0).recorded && !byImage.search.prints.at(0).recorded);
        QCOMPARE(byMarkup.prints.at(0).mark, "M2");
    }

    void aSubjectComesBackWhole() {
        test::CaseFolder folder;
        const QString wsq = folder.writeImage("a.wsq", test::generatedImage(1));
        const QString reference = "007 \"ü\"";
        folder.enrolOne({.path = wsq, .position = Position::RightThumb}, reference);
        folder.enrolOne({.path = folder.print(2), .position = Position::LeftIndex}, reference);
        const SubjectId id = requireSubject(folder.target, reference).id;
        Transaction change(folder.target);
        setSubjectDetails(change, id,
                          {{"2.019", "a\x1f"
                                     "b\x1e"
                                     "c\x1d"
                                     "2.020:d"},
                           {"private note", "e"}});
        setMissingFingers(change, id, {{Position::LeftRing, "XX"}});
        change.commit();

        const QString path = folder.path("out.an2");
        QCOMPARE(exportSubject(folder.target, reference, path, routed(), Job()).recordTypes,
                 (std::vector{1, 2, 4, 4, 9, 9}));
        const ansi_nist::Transaction file = ansi_nist::openTransaction(path);
        QVERIFY(!file.records[0].find(15)); // or NBIS would refuse it
        QCOMPARE(file.records[2].data, readFile(wsq));
        QCOMPARE(ansi_nist::recordImage(file, 3).grey, test::generatedImage(2));

        test::CaseFolder other;
        const auto added = other.enrolOne({.path = path}, "B").added;
        QCOMPARE(added.size(), 2U);
        QCOMPARE(added[1].position, Position::LeftIndex);
        const SubjectDetails details{{"2.009", reference},
                                     {"2.019", "a\x1f"
                                               "b\x1e"
                                               "c 2.020:d"},
                                     {"2.084", "09\x1fXX"}};
        QCOMPARE(subjectDetails(other.target, added[0].subject), details);
        QCOMPARE(missingFingers(other.target, added[0].subject), missingFingers(folder.target, id));
        exportSubject(other.target, "B", other.path("again.eft"), routed(), Job());
        QVERIFY(std::ranges::equal(
            std::span(file.records).subspan(1),
            std::span<const ansi_nist::Record>(ansi_nist::openTransaction(other.path("again.eft")).records)
                .subspan(1)));
    }

    void codesAreRememberedAndFilesNumbered() {
        test::CaseFolder folder;
        folder.enrolFingers(1);
        QCOMPARE(exportSubject(folder.target, "S1", folder.path("1.an2"), {}, Job()).warnings.size(), 1);
        QCOMPARE(rememberedRouting(folder.target), ansi_nist::Routing());
        exportSubject(folder.target, "S1", folder.path("2.an2"), routed(), Job());
        QVERIFY(exportSubject(folder.target, "S1", folder.path("3.an2"), {}, Job()).warnings.isEmpty());
        const ansi_nist::Record header = ansi_nist::openTransaction(folder.path("3.an2")).records[0];
        QCOMPARE((ansi_nist::Routing{header.item(4), header.item(8), header.item(7)}), routed().routing);
        QVERIFY(header.item(9).endsWith("-000003"));
        const AuditEvent event = listAudit(folder.target, 1).at(0).event;
        QCOMPARE(event.facts["tcn"].toString(), header.item(9));
        QCOMPARE(event.personal["sha256"].toString(), toHex(sha256(readFile(folder.path("3.an2")))));
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }

    void aFailedExportLeavesNoTrace() {
        test::CaseFolder folder;
        folder.enrolFingers(1);
        const std::size_t entries = listAudit(folder.target).size();
        const auto errorWriting = [&](const QString& path) {
            return test::errorOf([&] { exportSubject(folder.target, "S1", path, routed(), Job()); });
        };
        WHORL_VERIFY_SAYS(errorWriting(folder.path("no/such.an2")), "such.an2");
        WHORL_VERIFY_SAYS(errorWriting(folder.write("old.an2", "old")), "exists");
        WHORL_VERIFY_SAYS(errorWriting(folder.casePath()), ".an2 or .eft");
        QCOMPARE(test::contentOf(folder.path("old.an2")), "old");
        QCOMPARE(listAudit(folder.target).size(), entries);
        QCOMPARE(rememberedRouting(folder.target), ansi_nist::Routing());
    }

    void aMarkGoesLosslessWithItsMinutiae() {
        test::CaseFolder folder;
        folder.enrolFingers(1);
        const QString wsq = folder.writeImage("mark.wsq", test::generatedImage(1, 1));
        const QString mark = folder.search({.path = wsq}, {.mark = true}).search.prints.at(0).mark;
        QCOMPARE(exportMark(folder.target, mark, folder.path("m.an2"), routed(), Job()).recordTypes,
                 (std::vector{1, 2, 9, 13}));
        const ansi_nist::Transaction file = ansi_nist::openTransaction(folder.path("m.an2"));
        QCOMPARE(file.records[3].item(11), "PNG");
        WHORL_VERIFY_SAYS(file.records[3].item(20), "WSQ original that was compressed with loss");
        QVERIFY(test::sameMinutiae(openPrint({.path = wsq}, true).features,
                                   ansi_nist::recordMinutiae(file, 2).features, 0.6F, 0.6F));
    }

    void minutiaeAloneAreSearchedAndExported() {
        test::CaseFolder folder;
        folder.enrolFingers(3);
        const Print print = openPrint({.path = folder.print(2, 1)});
        for (const char* name : {"q.iso", "q.ansi", "q.xyt"}) {
            writeFeatures(print, folder.path(name), Overwrite::No);
            QCOMPARE(folder.search({.path = folder.path(name)}).search.candidates.at(0).reference, "S2");
        }
        WHORL_VERIFY_SAYS(test::errorOf([&] {
                              writeFeatures(openPrint({.path = folder.path("q.iso")}), folder.path("q.iso"),
                                            Overwrite::Yes);
                          }),
                          "the original");
        test::CaseFolder other;
        other.enrolOne({.path = folder.path("q.iso")}, "A");
        QCOMPARE(exportSubject(other.target, "A", other.path("a.an2"), routed(), Job()).recordTypes,
                 (std::vector{1, 2, 9}));
        QCOMPARE(folder.search({.path = other.path("a.an2")}).search.candidates.at(0).reference, "S2");
    }

    void unpackingGoesOnPastADamagedImage() {
        const test::ScratchFolder folder;
        ansi_nist::Transaction transaction = test::exampleOfEveryLayout();
        transaction.records[2].data->pop_back();
        const QString path = folder.write("in.an2", asText(ansi_nist::writeTransaction(transaction)));
        const Unpacked unpacked = unpackTransaction(path, folder.path("out"), Overwrite::No, Job());
        QCOMPARE(unpacked.problems.size(), 1);
        WHORL_VERIFY_SAYS(unpacked.problems[0], "in.an2: record 3 (Type 3)");
        QCOMPARE(unpacked.files.filter(".png").size(), 6);
        QCOMPARE(readFile(folder.path("out/record014_type77.bin")), transaction.records[13].data);
        QCOMPARE(decodeImage(readFile(folder.path("out/record004_type4_position0.png"))).info.ppi, 500);
        const QJsonDocument fields = QJsonDocument::fromJson(test::contentOf(folder.path("out/fields.json")));
        QCOMPARE(fields["records"][13]["fields"][1]["subfields"][0].toArray(), (QJsonArray{"a", "b"}));
        WHORL_VERIFY_SAYS(
            test::errorOf([&] { unpackTransaction(path, folder.path("out"), Overwrite::No, Job()); }),
            "exists");
        const test::PrintFolder other;
        WHORL_VERIFY_SAYS(test::errorOf([&] {
                              unpackTransaction(writeCard(other, 1, {}), folder.path("out"), Overwrite::Yes,
                                                Job());
                          }),
                          "another file's images");
    }
};

WHORL_TEST(ExportTest)

} // namespace whorl

#include "export_test.moc"
