#include "engine/formats/ansi_nist/extended_features.h"
#include "engine/workflows/export.h"
#include "tests/engine/workflows/evidence/examined_case.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <random>

namespace whorl {

class MarkupExchangeTest : public QObject {
    Q_OBJECT

    /// The Type-9 record of the mark's export to sent.an2.
    static ansi_nist::Record send(test::ExaminedCase& folder, const QString& mark) {
        exportMark(folder.target, mark, folder.path("sent.an2"),
                   {.routing = {"LFFS", "LAB1", "LAB2"}, .packing = {}, .overwrite = Overwrite::Yes}, Job());
        return ansi_nist::openTransaction(folder.path("sent.an2")).records.at(2);
    }

    static Markup randomMarkup(std::mt19937& random, const QRect& within) {
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const auto place = [&] {
            return Point{static_cast<float>(within.x() + below(within.width() * 10 - 10) / 10.0),
                         static_cast<float>(within.y() + below(within.height() * 10 - 10) / 10.0)};
        };
        Markup markup{.region = {place(), place(), place(), place()}};
        // In the order of their fields.
        for (int point = 0; point < 154; ++point)
            markup.points.push_back({place(), point < 152 ? below(360) * pi / 180 : 0,
                                     point < 150   ? static_cast<PointKind>(below(3))
                                     : point < 152 ? PointKind::Core
                                                   : PointKind::Delta,
                                     static_cast<Confidence>(below(3)), below(4) == 0});
        markup.ridges = {{{place(), place(), place()}, true}, {{place(), place()}}};
        markup.counts = {{markup.points[3].position, markup.points[9].position, 4}, {place(), place(), 7}};
        markup.notes = {{place(), "<b>=1+1 '; -- Иван"},
                        {place(), QString("long ").repeated(120).trimmed().toStdString()}};
        return markup;
    }

private slots:
    void markupComesBackAsItWent() {
        std::mt19937 random(3);
        for (const double ppi : {500.0, 1012.3, 2400.0}) {
            test::ExaminedCase sender, receiver;
            const SampleId mark = sender.addMark(1);
            const QRect crop(40, 60, 300, 380);
            const AnalysisContent sent{
                .scale = scaleFromPpi(ppi),
                .crop = crop,
                .steps = {{StepKind::Invert}, {StepKind::Mirror}, {StepKind::Turn, {30}}},
                .markup = randomMarkup(random, crop),
                .position = Position::LeftIndex,
                .value = MarkValue::ExclusionOnly};
            saveAnalysis(sender.target, mark, sent);
            send(sender, "M1");
            const ImportedMarks imported =
                importMarks(receiver.target, {}, {}, {.path = sender.path("sent.an2"), .ppi = ppi}, Job());
            QCOMPARE(imported.warnings, QStringList());
            const Sample& sample = imported.marks.at(0);
            const AnalysisContent got = receiver.contentOf(sample.id);

            QCOMPARE(sample.position, Position::LeftIndex);
            QVERIFY(
                renderMark(loadPhotograph(receiver.target, sample), got).image ==
                renderMark(loadPhotograph(sender.target, requireSample(sender.target, mark)), sent).image);
            QVERIFY(std::abs(attitudeOf(got.steps).radians - pi / 6) < 1e-3);
            QCOMPARE(got.value, MarkValue::Undecided);
            WHORL_VERIFY_SAYS(got.notes, "First Examiner (LAB");
            WHORL_VERIFY_SAYS(got.notes, "Exclusion only");
            // To a hundredth of a millimetre.
            const auto near = [&](Point there, Point here) {
                return length(there - Point{40, 60} - here) <= ppi / 2540;
            };
            QVERIFY(std::ranges::equal(sent.markup.region, got.markup.region, near));
            QVERIFY(std::ranges::equal(
                sent.markup.points, got.markup.points, [&](const MarkedPoint& a, const MarkedPoint& b) {
                    return near(a.position, b.position) &&
                           std::abs(angleDifference(a.direction, b.direction)) < 0.01 && a.kind == b.kind &&
                           a.confidence == b.confidence && a.late == b.late;
                }));
            QVERIFY(std::ranges::equal(
                sent.markup.ridges, got.markup.ridges, [&](const TracedRidge& a, const TracedRidge& b) {
                    return a.late == b.late && std::ranges::equal(a.path, b.path, near);
                }));
            QVERIFY(std::ranges::equal(sent.markup.notes, got.markup.notes,
                                       [&](const MarkedNote& a, const MarkedNote& b) {
                                           return a.text == b.text && near(a.position, b.position);
                                       }));
            QVERIFY(std::ranges::equal(sent.markup.counts, got.markup.counts, {}, &MarkedCount::ridges,
                                       &MarkedCount::ridges));
        }
    }

    void theFieldsAreTheStandards() {
        test::ExaminedCase folder;
        const SampleId mark = folder.addMark(1);
        // At 508 ppi a pixel is 0.05 mm.
        saveAnalysis(folder.target, mark,
                     {.scale = scaleFromPpi(508),
                      .markup = {.region = {{100, 100}, {300, 100}, {200, 400}},
                                 .points = {{{120, 140}, 3 * pi / 2, PointKind::Bifurcation, Confidence::Red},
                                            {{200, 200}, 0}},
                                 .counts = {{{120, 140}, {201, 200}, 5}}},
                      .value = MarkValue::OfValue});
        const ansi_nist::Record record = send(folder, "M1");
        const auto field = [&](int number) {
            return record.find(number) ? record.find(number)->text() : QString();
        };
        QCOMPARE(field(300), "1001, 1501, 500, 500, 0,0-1000,0-500,1500");
        QCOMPARE(field(301), "0, 180");
        QCOMPARE(field(331), "100, 200, 90, B; 500, 500, 0, E");
        QCOMPARE(field(333), "1, 2, 5");
        WHORL_VERIFY_SAYS(field(350), "ALL, MAN, , , Examiner, First, LAB");
        WHORL_VERIFY_SAYS(field(353), "VALUE, Examiner, First, LAB");
        WHORL_VERIFY_SAYS(field(902), "Red in 9.331: 1");
    }

    void automaticMinutiaeNeverPassForMarkup() {
        test::ExaminedCase folder;
        folder.addMark(1);
        const ansi_nist::Record record = send(folder, "M1");
        QCOMPARE(record.subfields(350).at(0).at(1), "AUTO");
        QVERIFY(record.subfields(331).size() > 10);
        const SampleId back =
            importMarks(folder.target, {}, {}, {.path = folder.path("sent.an2")}, Job()).marks.at(0).id;
        QVERIFY(folder.contentOf(back).markup.points.empty());
    }

    void aMarkWithoutAScaleIsNotSent() {
        test::ExaminedCase folder;
        importMarks(folder.target, {}, {},
                    {.path = folder.writeImage("bare.png", test::generatedImage(1), {})}, Job());
        WHORL_VERIFY_SAYS(test::errorOf([&] { send(folder, "M1"); }), "no scale");
    }

    void damagedMarkupCostsOnlyItself() {
        test::ExaminedCase folder;
        std::mt19937 random(5);
        saveAnalysis(folder.target, folder.addMark(1),
                     {.scale = scaleFromPpi(500), .markup = randomMarkup(random, {0, 0, 400, 500})});
        const ansi_nist::Record whole = send(folder, "M1");
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            ansi_nist::Record record = whole;
            QByteArray& value = record.fields[random() % record.fields.size()].value;
            value.replace(random() % value.size(), random() % 6,
                          QByteArray(random() % 7, "9-,x\x1f\x1e "[random() % 7]));
            refused += !test::errorOf([&] { ansi_nist::readExtendedFeatures(record, 500); }).isEmpty();
        }
        QVERIFY(refused > 10 && refused < 290);

        ansi_nist::Transaction file = ansi_nist::openTransaction(folder.path("sent.an2"));
        std::ranges::find(file.records[2].fields, 331, &ansi_nist::Field::number)->value.prepend('x');
        const ImportedMarks imported =
            importMarks(folder.target, {}, {},
                        {.path = folder.write("bad.an2", asText(ansi_nist::writeTransaction(file)))}, Job());
        QCOMPARE(imported.marks.size(), 1U);
        WHORL_VERIFY_SAYS(imported.warnings.value(0), "field 9.331, subfield 1");
    }
};

WHORL_TEST(MarkupExchangeTest)

} // namespace whorl

#include "markup_exchange_test.moc"
