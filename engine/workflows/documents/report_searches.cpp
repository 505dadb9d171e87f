#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/documents/report_content.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/letter_case.h"
#include "engine/workflows/time_text.h"

namespace whorl {
namespace {

std::vector<PageFlow::Fact> factsOfSearch(const SavedSearch& search, QStringList settings) {
    settings << (search.options.elimination ? DocumentText::tr("against the elimination prints")
                                            : DocumentText::tr("against the subjects on file"));
    for (const SearchedPrint& print : search.prints)
        if (print.position != Position::Unknown)
            settings << DocumentText::tr("as %1").arg(midSentence(positionName(print.position)));
    if (search.options.mirrored)
        settings << DocumentText::tr("mirrored too");

    return {{DocumentText::tr("Made"),
             DocumentText::tr("%1 UTC, with Whorl %2 (templates of version %3)")
                 .arg(utcText(search.time), search.softwareVersion, QString::number(search.templateVersion))},
            {DocumentText::tr("Settings"), settings.join(QStringLiteral("; "))},
            {DocumentText::tr("Gallery"), DocumentText::tr("%L1 of %L2 compared. %3.")
                                              .arg(search.compared)
                                              .arg(search.gallerySize)
                                              .arg(retrievalText(search))},
            {DocumentText::tr("Candidates listed"), QString::number(search.candidates.size())}};
}

QString outcomeOf(const Mark& mark, const Candidate& candidate) {
    if (candidate.subject == 0)
        return DocumentText::tr("Since removed from the case");
    if (const Conclusion* conclusion = conclusionOn(mark, candidate.subject))
        return conclusion->wording;
    QString outcome = DocumentText::tr("Not compared");
    for (const PrintComparison& comparison : mark.comparisons)
        if (std::ranges::count(candidate.matches, comparison.print, &PrintMatch::sample) > 0)
            outcome = comparison.passedOver ? DocumentText::tr("No match on this impression")
                                            : DocumentText::tr("Looked at, without a conclusion");
    return outcome;
}

/// Neighbours with one outcome, of whom nothing more is said, share a row.
QList<QStringList> rowsOfCandidates(const ReportContent& report, const Mark& mark,
                                    const SavedSearch& search) {
    QList<QStringList> rows;
    int rank = 0, firstOfRun = 0;
    for (const Candidate& candidate : search.candidates) {
        const QString number = QString::number(++rank), outcome = outcomeOf(mark, candidate);
        if (report.discloses(candidate.subject)) {
            const PrintMatch& match = candidate.matches.front();
            const QString who =
                QStringLiteral("%1, %2").arg(candidate.reference, midSentence(positionName(match.position)));
            rows.append({number,
                         match.mirrored ? DocumentText::tr("%1 (with the mark mirrored)").arg(who) : who,
                         QString::number(candidate.score, 'f', 2), outcome});
            firstOfRun = 0;
        } else if (firstOfRun != 0 && rows.back().back() == outcome) {
            rows.back().front() = QStringLiteral("%1–%2").arg(firstOfRun).arg(rank);
        } else {
            rows.append({number, {}, {}, outcome});
            firstOfRun = rank;
        }
    }
    return rows;
}

void addQueryPrint(PageFlow& flow, const ReportContent& report, const SearchedPrint& print,
                   std::set<SampleId>& shown) {
    const std::optional<Sample> sample = findSample(report.source, print.sample);
    if (!sample)
        return flow.facts({{DocumentText::tr("Query"), DocumentText::tr("Since removed from the case")}});
    const bool foreign = sample->investigation != 0 && sample->investigation != report.file.investigation.id;
    constexpr double factsHeight = 16, pictureHeight = 40;
    flow.makeRoom(factsHeight + pictureHeight);
    flow.facts({{DocumentText::tr("Query"),
                 foreign ? DocumentText::tr("Held by another investigation") : sample->fileName},
                {DocumentText::tr("SHA-256"), foreign ? QString() : toHex(sample->sha256), true}});
    if (foreign || !sample->hasImage || !shown.insert(sample->id).second)
        return;
    flow.figure(pictureHeight, [&report, query = *sample](PdfFile& pdf, const QRectF& box) {
        const Plate plate = plateOfSample(report.source, query);
        const QRectF place(box.topLeft() + QPointF(40, 0),
                           QSizeF(plate.size).scaled(80, box.height(), Qt::KeepAspectRatio));
        const double pixel = place.width() / plate.size.width();
        drawPlate(pdf, plate, platePlacement(plate.centre(), place.center(), pixel), place);
        pdf.drawText(place.topRight() + QPointF(3, 0), 50, plate.treatment(), {.points = 7.5});
        if (plate.ppi > 0)
            drawScaleBar(pdf, place.bottomRight() + QPointF(3, -3), pixel * plate.ppi / millimetresPerInch);
    });
}

} // namespace

void addSearchOfMark(PageFlow& flow, const ReportContent& report, const Mark& mark, const MarkSearch& how) {
    const SavedSearch* search = report.search(how.search);
    if (!search)
        return;
    QStringList settings{featureSourceName(how.features)};
    if (how.analysis.id != 0)
        settings << (how.analysis.verifying ? DocumentText::tr("the verifier's analysis %1")
                                            : DocumentText::tr("analysis %1"))
                        .arg(how.analysis.version);
    settings << (how.maxTurn < 180 ? DocumentText::tr("within %1° of upright").arg(how.maxTurn)
                                   : DocumentText::tr("at any angle"));
    if (search->prints.size() > 1)
        settings << DocumentText::tr("as one of %1 prints of one person").arg(search->prints.size());
    flow.heading(DocumentText::tr("Search %1").arg(search->id), 3);
    flow.facts(factsOfSearch(*search, settings));
    if (how.analysis.frozen.isNull())
        flow.paragraph(DocumentText::tr("This search was made before the mark's analysis was frozen, so its "
                                        "candidates may have been seen first."));
    if (!search->candidates.empty())
        flow.table({{DocumentText::tr("Rank"), 14},
                    {DocumentText::tr("Candidate"), 70},
                    {DocumentText::tr("Score"), 20},
                    {DocumentText::tr("Outcome"), 70}},
                   rowsOfCandidates(report, mark, *search));
}

void addOtherSearches(PageFlow& flow, const ReportContent& report) {
    std::set<SampleId> marks, shown;
    for (const Mark& mark : report.file.marks)
        marks.insert(mark.sample.id);
    bool first = true;
    for (const SavedSearch& search : report.searches) {
        std::vector<SearchedPrint> others = search.prints;
        std::erase_if(others, [&](const SearchedPrint& print) { return marks.contains(print.sample); });
        if (others.empty())
            continue;
        if (std::exchange(first, false)) {
            flow.newPage();
            flow.heading(DocumentText::tr("Other searches"), 2);
            flow.paragraph(
                DocumentText::tr("No conclusion rests on these, so their candidates are not named."));
        }
        flow.heading(DocumentText::tr("Search %1").arg(search.id), 3);
        flow.facts(factsOfSearch(search, {}));
        for (const SearchedPrint& print : others)
            addQueryPrint(flow, report, print, shown);
    }
}

} // namespace whorl
