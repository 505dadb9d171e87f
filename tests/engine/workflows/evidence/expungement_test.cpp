#include "engine/storage/database.h"
#include "engine/synthesis/card.h"
#include "engine/synthesis/eyes/eye.h"
#include "engine/workflows/cards/card_enrolment.h"
#include "engine/workflows/cards/card_queue.h"
#include "engine/workflows/cards/folder_watch.h"
#include "engine/workflows/cards/layouts.h"
#include "engine/workflows/cards/ownership.h"
#include "engine/workflows/dictionaries/dictionary_training.h"
#include "engine/workflows/documents/documents.h"
#include "engine/workflows/evidence/backup.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/export.h"
#include "engine/workflows/inbox/unsolved_marks.h"
#include "engine/workflows/indexing/case_index.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/irises/eye.h"
#include "engine/workflows/removal.h"
#include "engine/workflows/studies/study.h"
#include "tests/engine/workflows/evidence/examined_case.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QDir>

namespace whorl {

/// One person in every table of the case, beside someone who stays. All that is typed of them has
/// "secret".
class ExpungementTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::ExaminedCase> case_;
    const QString id_ = "SECRET-7";

    QStringList texts(const QString& sql) const {
        QStringList column;
        for (Statement row = case_->target.database().query(sql.toStdString()); row.next();)
            column << row.text(0);
        return column;
    }

    QStringList tables() const { return texts("SELECT name FROM sqlite_schema WHERE type = 'table'"); }

    /// A few pieces of each long value, since SQLite splits one between pages. `rows` selects one column.
    QSet<QByteArray> piecesOf(const QString& rows) const {
        constexpr qsizetype length = 32;
        QSet<QByteArray> pieces;
        for (Statement row = case_->target.database().query(rows.toStdString()); row.next();) {
            const QByteArrayView value = asText(row.blob(0));
            // Not a header, which is like any other's.
            for (qsizetype start = std::clamp<qsizetype>(value.size() - length, 0, 100);
                 start + length <= value.size(); start += value.size() / 3)
                if (const auto piece = value.sliced(start, length);
                    QSet<char>(piece.begin(), piece.end()).size() > 12)
                    pieces << piece.toByteArray();
        }
        return pieces;
    }

    QString writeEye(const QString& name, std::uint64_t eye, std::uint64_t photograph) const {
        const EyeImage image = GeneratedEye(eye).photograph({.seed = photograph}).image;
        return case_->write(
            name, asText(encodeImage(Raster{image.channels, 8, image.bytes}, ImageFormat::Png, {})));
    }

    /// Their card has fingers 1 to 10, and a second one waits in the queue.
    void enrolCard() {
        const InkedHands hands(10);
        QDir().mkpath(case_->path("scans"));
        const QString scan =
            case_->writeImage("scans/secret-card.png", generateCard(shippedLayout(), &hands, "7", 1).page);
        FolderWatch::choose(case_->target, case_->path("scans"));
        FolderWatch watch;
        for (int look = 0; look < 2; ++look)
            watch.look(case_->target, case_->path("scans"), Job());
        const CardItem card{
            .path = scan, .subject = id_, .taken = {2027, 1, 1}, .details = {{"Name", "Secret Name"}}};
        enrolCards(&case_->target, case_->searcher, {&card, 1}, {.accepted = acceptedForOneCard()}, Job(),
                   [](const CardOutcome& outcome) { QCOMPARE(outcome.added.size(), 14U); });
        const CardItem waiting{.path = case_->writeImage("secret-later.png", test::generatedImage(3)),
                               .subject = id_};
        QCOMPARE(queueCards(case_->target, {&waiting, 1}, Job()), QStringList());
    }

    void enrolLoosePrints() {
        const auto enrolAs = [&](int finger, const QString& subject) {
            const QString file =
                case_->writeImage(QStringLiteral("secret-%1.bmp").arg(finger), test::generatedImage(finger));
            return case_->enrolOne({.path = file, .position = static_cast<Position>(finger)}, subject)
                .added.at(0)
                .id;
        };
        moveSample(case_->target, enrolAs(2, "STAYS"), id_, true);
        enrolAs(4, "SECRET-ALIAS");
        mergeSubjects(case_->target, "SECRET-ALIAS", id_, true);
        const Sample eye =
            case_->enrolOne({.path = writeEye("secret-eye.png", 1, 0), .position = Position::LeftIris}, id_)
                .added.at(0);
        correctIris(case_->target, eye.id, GivenOutline{GeneratedEye(1).photograph().truth});
        Transaction transaction(case_->target);
        amendSubject(transaction, requireSubject(case_->target, id_).id, {{"Note", "a secret note"}},
                     {{Position::RightExtraDigit, "UP"}});
        transaction.commit();
    }

    void examine(SampleId mark) {
        QVERIFY(searchUnsolvedMarks(case_->target, UnsolvedScope::AlsoMarks, Job()).hits > 0);
        setNamedPerson(case_->target, {}, id_, PersonRole::Suspect);
        case_->freeze(mark);
        const SavedSearch search = case_->searchMark(mark);
        QCOMPARE(search.candidates.at(0).reference, id_);
        const Finding finding = case_->conclude(mark, search, 1, Decision::Identification);
        setOperatorName("Second Examiner");
        recordVerdict(case_->target, {.mark = mark,
                                      .subject = finding.subject,
                                      .decision = Decision::Identification,
                                      .reason = "a secret reason",
                                      .print = finding.print});
        writeReport(case_->target, {}, {case_->path("report on secret_7.pdf")}, Job());
        writeChart(case_->target, mark, 0, {case_->path("chart.pdf")}, Job());
    }

    void studyAndSend() {
        for (const IndexMethod method : indexMethods)
            buildIndex(case_->target, {.method = method}, Job());
        const Query both{.files = {{.path = case_->path("secret-4.bmp")},
                                   {.path = case_->path("secret-eye.png"), .position = Position::LeftIris}}};
        case_->searcher.search(case_->target, both, {}, Job());
        runStudy({.files = {case_->path("secret-2.bmp")},
                  .casePath = case_->casePath(),
                  .choice = {.codecs = {"wsq"}},
                  .ratios = {15}},
                 Job());
        runStudy({.casePath = case_->casePath(),
                  .gallery = GalleryChoice{.position = Position::RightRing},
                  .choice = {.codecs = {"wsq"}},
                  .ratios = {15}},
                 Job());
        trainDictionary({.files = {case_->path("secret-2.bmp")},
                         .casePath = case_->casePath(),
                         .name = "Lab dictionary",
                         .options = {.kind = DictionaryKind::Random, .atoms = 256, .patches = 400}},
                        Job());
        exportSubject(case_->target, id_, case_->path("secret.an2"), {}, Job());
        backUpCase(case_->target, case_->path("copy.whorl"), Overwrite::No, Job());
    }

private slots:
    void init() {
        case_ = std::make_unique<test::ExaminedCase>();
        for (const int finger : {11, 12})
            case_->enrolOne({.path = case_->print(finger), .position = Position::LeftLittle},
                            finger == 11 ? "STAYS" : "ALSO-STAYS");
        case_->enrolOne({.path = writeEye("other-eye.png", 2, 0), .position = Position::LeftIris}, "STAYS");
    }

    void cleanup() { case_.reset(); }

    void noneOfThePersonsBytesStay() {
        const SampleId mark = case_->addMark(1);
        enrolCard();
        enrolLoosePrints();
        examine(mark);
        studyAndSend();
        // A table that is added to the format must be added to this test.
        for (const QString& table : tables())
            QVERIFY2(!texts("SELECT 1 FROM " + table + " LIMIT 1").isEmpty(),
                     qPrintable(table + " is not in use"));
        QCOMPARE(checkCase(case_->target, Job()).damage, QStringList());

        const SubjectId subject = requireSubject(case_->target, id_).id;
        const QString samples =
            '(' + texts(QStringLiteral("SELECT id FROM samples WHERE subject = %1").arg(subject)).join(',') +
            ')';
        const QString originals = "(SELECT original FROM samples WHERE id IN " + samples + ')';

        QMap<QString, QSet<QByteArray>> traces;
        for (const QString& rows : QStringList{
                 "bytes FROM original_chunks WHERE original IN " + originals,
                 "sha256 FROM originals WHERE id IN " + originals,
                 "lower(hex(sha256)) FROM originals WHERE id IN " + originals, "file_sha256 FROM cards",
                 "bytes FROM template_screening WHERE sample IN " + samples,
                 "bytes FROM template_details WHERE sample IN " + samples,
                 "bytes FROM iris_templates WHERE sample IN " + samples,
                 "outline FROM iris_outlines WHERE sample IN " + samples,
                 "substr(bytes, 700) FROM sample_thumbnails", "pairs FROM matches WHERE sample IN " + samples,
                 "substr(document, 40) FROM examination_records WHERE print IN " + samples,
                 "file_sha256 FROM study_images"})
            traces[rows] = piecesOf("SELECT " + rows);
        // A block holds other people's codes too.
        std::mutex caseLock;
        for (const IndexMethod method : indexMethods)
            for (const SampleId sample : sampleIdsOfSubject(case_->target, subject))
                if (const auto print =
                        TemplateReader{case_->target, caseLock, {}}.indexedPrint(sample, method)) {
                    const Bytes code = readCaseIndex(case_->target, method)->rules->code(*print);
                    traces[std::string(indexKey(method)).c_str()] << asText(code).toByteArray().left(64);
                }
        const auto tracesLeft = [&] {
            const QByteArray file = test::contentOf(case_->casePath());
            QStringList left;
            for (const auto& [rows, pieces] : traces.asKeyValueRange())
                if (std::ranges::any_of(pieces,
                                        [&](const QByteArray& piece) { return file.contains(piece); }))
                    left << rows;
            return file.toLower().contains("secret") ? left << "words" : left;
        };
        QCOMPARE(tracesLeft(), traces.keys() << "words");

        const QString said = removeSubject(case_->target, subject).warnings.join('\n');
        QCOMPARE(tracesLeft().join(u"; "), QString());
        for (const char* place :
             {"copy.whorl", "Lab dictionary", "secret.an2", "report on secret_7.pdf", "chart.pdf"})
            WHORL_VERIFY_SAYS(said, place);
        // Only these keep their row numbers, which now number nothing.
        QStringList numbered;
        for (const QString& table : tables())
            for (const QString& column : texts("SELECT name FROM pragma_table_info('" + table +
                                               "') WHERE name IN ('sample', 'cut_sample', 'print', 'other')"))
                if (!texts(QStringLiteral("SELECT 1 FROM %1 WHERE %2 IN %3").arg(table, column, samples))
                         .isEmpty())
                    numbered << table;
        QCOMPARE(numbered, (QStringList{"matches", "audit", "study_images"}));
        QCOMPARE(checkCase(case_->target, Job()).damage, QStringList());
        QCOMPARE(
            case_->search({.path = case_->print(11, 1)}, {.index = "lsh"}).search.candidates.at(0).reference,
            "STAYS");
        QCOMPARE(loadMark(case_->target, mark).conclusions.at(0).standing, Standing::PersonRemoved);
    }

    void whatWasMovedAwayFromThemStillVerifies() {
        const SampleId eye =
            samplesOfSubject(case_->target, requireSubject(case_->target, "STAYS").id).back().id;
        correctIris(case_->target, eye, GivenOutline{GeneratedEye(2).photograph().truth});
        moveSample(case_->target, eye, "ALSO-STAYS", true);
        removeSubject(case_->target, requireSubject(case_->target, "STAYS").id);
        QCOMPARE(checkCase(case_->target, Job()).damage, QStringList());
    }

    void whatOthersTypedOfThemIsNamed() {
        const SampleId mark = case_->addMark(1, "B-17");
        setMarkParticulars(case_->target, mark, {}, {.notes = "near the door of also stays"});
        setParticulars(case_->target, "C-3", {.notes = "ALSO-STAYS2 is someone else"});
        const QStringList said =
            removeSubject(case_->target, requireSubject(case_->target, "ALSO-STAYS").id).warnings;
        QCOMPARE(said.size(), 1);
        QVERIFY2(said[0].endsWith(": the records of mark M1"), qPrintable(said[0]));
    }
};

WHORL_TEST(ExpungementTest)

} // namespace whorl

#include "expungement_test.moc"
