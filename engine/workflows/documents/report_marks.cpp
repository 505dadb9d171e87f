#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/documents/comparison_figure.h"
#include "engine/workflows/documents/markup_drawing.h"
#include "engine/workflows/documents/report_content.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/examination/step_catalogue.h"
#include "engine/workflows/letter_case.h"
#include "engine/workflows/time_text.h"

namespace whorl {
namespace {

/// The original's crop beside what the examiner worked on, neither of them turned.
void addMarkImages(PageFlow& flow, const ReportContent& report, const Sample& mark,
                   const Analysis& analysis) {
    constexpr double gap = 6, caption = 14;
    const double half = (flow.width() - gap) / 2;
    const QSizeF size = QSizeF(cropOf(mark.size, analysis.content).size())
                            .scaled(half, analysis.id != 0 ? half : 60, Qt::KeepAspectRatio);
    flow.figure(size.height() + caption, [=, &report](PdfFile& pdf, const QRectF& box) {
        const Raster photograph = loadPhotograph(report.source, mark);
        const auto draw = [&](const Plate& plate, double left, const QString& title, const Markup& markup) {
            const QRectF place(QPointF(left, box.top()), size);
            const double pixel = size.width() / plate.size.width();
            const QTransform placement = platePlacement(plate.centre(), place.center(), pixel);
            drawPlate(pdf, plate, placement, place);
            drawMarkup(pdf, markup, plate, placement, place);
            const double used = pdf.drawText(place.bottomLeft() + QPointF(0, 1), half,
                                             title.arg(plate.treatment()), {.points = 7.5});
            if (plate.ppi > 0)
                drawScaleBar(pdf, place.bottomLeft() + QPointF(0, 1.5 + used),
                             pixel * plate.ppi / millimetresPerInch);
        };
        draw(withOrigin(report.source, mark, untouchedPlate(photograph, mark, analysis.content)), box.left(),
             DocumentText::tr("As received: %1"), {});
        if (analysis.id != 0)
            draw(withOrigin(report.source, mark,
                            enhancedPlate(photograph, mark, analysis.content, report.job)),
                 box.left() + half + gap, DocumentText::tr("As analysed, under the markup: %1"),
                 analysis.content.markup);
    });
}

QString listOfSteps(const std::vector<EnhancementStep>& steps) {
    QStringList lines;
    for (const EnhancementStep& step : steps)
        lines << (step.enabled ? QStringLiteral("%1. %2") : DocumentText::tr("%1. %2 (switched off)"))
                     .arg(QString::number(lines.size() + 1), describe(step));
    return lines.isEmpty() ? DocumentText::tr("none") : lines.join(u'\n');
}

QString analysisName(const Analysis& analysis) {
    return (analysis.verifying ? DocumentText::tr("Verifier's analysis, version %1")
                               : DocumentText::tr("Analysis, version %1"))
        .arg(analysis.version);
}

void addAnalysis(PageFlow& flow, const ReportContent& report, const Sample& mark, const Analysis& analysis) {
    const AnalysisContent& content = analysis.content;
    if (analysis.id == 0) {
        flow.facts({{DocumentText::tr("Scale"), describe(content.scale)},
                    {DocumentText::tr("Analysis"), DocumentText::tr("none has been made")}});
        if (mark.hasImage)
            addMarkImages(flow, report, mark, analysis);
        return;
    }
    QStringList notes{content.notes};
    for (const MarkedNote& note : content.markup.notes)
        notes << QStringLiteral("%1: %2").arg(noteLetter(notes.size() - 1),
                                              QString::fromStdString(note.text));
    const QRect crop = cropOf(mark.size, content);
    flow.heading(analysisName(analysis), 3);
    addMarkImages(flow, report, mark, analysis);
    flow.facts(
        {{DocumentText::tr("Value"), valueName(content.value)},
         {DocumentText::tr("Frozen"), analysis.frozen.isNull()
                                          ? DocumentText::tr("not yet")
                                          : DocumentText::tr("%1 UTC").arg(utcText(analysis.frozen))},
         {DocumentText::tr("Last changed by"), signedBy(analysis.signature)},
         {DocumentText::tr("Scale"), describe(content.scale)},
         {DocumentText::tr("Crop"), crop.size() == mark.size ? QString()
                                                             : DocumentText::tr("%1 × %2 pixels, from %3, %4")
                                                                   .arg(crop.width())
                                                                   .arg(crop.height())
                                                                   .arg(crop.x())
                                                                   .arg(crop.y())},
         {DocumentText::tr("Taken for"),
          content.position == Position::Unknown ? QString() : positionName(content.position)},
         {DocumentText::tr("Steps"), listOfSteps(content.steps)},
         {DocumentText::tr("Markup"), countMarkup(content.markup)},
         {DocumentText::tr("Notes"), notes.join(u'\n').trimmed()}});
}

QString impressionsSeen(const ReportContent& report, const Finding& finding) {
    QStringList names;
    for (const SampleId id : finding.seen)
        if (const auto print = findSample(report.source, id))
            names << midSentence(positionName(print->position));
    names.removeDuplicates();
    const QString count =
        DocumentText::tr("%1 of their %2").arg(finding.seen.size()).arg(finding.impressions);
    return names.isEmpty() ? count : QStringLiteral("%1: %2").arg(count, names.join(QStringLiteral(", ")));
}

void addFinding(PageFlow& flow, const ReportContent& report, const Mark& mark, const Finding& finding,
                const QString& verification, const Conclusion* verified = nullptr) {
    const std::optional<Sample> print =
        report.discloses(finding.subject) ? findSample(report.source, finding.print) : std::nullopt;
    // Steps can change after an analysis is frozen.
    const auto now = std::ranges::find(mark.analyses, finding.analysis.id, &Analysis::id);
    const bool otherSteps =
        now == mark.analyses.end() || now->content.steps != finding.analysis.content.steps;
    flow.facts(
        {{DocumentText::tr("Person"), report.personIn(finding)},
         {DocumentText::tr("Decision"), finding.wording},
         {DocumentText::tr("What fell short"), shortfallText(finding.shortfall)},
         {DocumentText::tr("Reason"), finding.reason},
         {DocumentText::tr("By"), signedBy(finding.signature)},
         {DocumentText::tr("Verification"), verification},
         {DocumentText::tr("Made on"), analysisName(finding.analysis)},
         {DocumentText::tr("Steps at the time"),
          otherSteps ? listOfSteps(finding.analysis.content.steps) : QString()},
         {DocumentText::tr("Found by"),
          report.search(finding.search) ? DocumentText::tr("search %1").arg(finding.search) : QString()},
         {DocumentText::tr("Impressions seen"), impressionsSeen(report, finding)},
         {DocumentText::tr("Rests on"),
          print ? DocumentText::tr("%1, from %2, enrolled %3 UTC")
                      .arg(positionName(finding.position), print->fileName, utcText(print->added))
                : QString()},
         {DocumentText::tr("Its SHA-256"), print ? toHex(print->sha256) : QString(), true}});
    // Without pairs, an open verifier's figure would only repeat the examiner's images.
    const bool repeats = verified && !finding.blind && finding.print == verified->print &&
                         finding.analysis.content == verified->analysis.content &&
                         verified->decision <= Decision::SupportSame;
    if (!print || finding.analysis.content.scale.ppi <= 0 ||
        (finding.pairs.empty() && (repeats || finding.decision > Decision::SupportSame)))
        return;
    flow.heading(DocumentText::tr("The comparison by %1").arg(finding.signature.examiner), 3);
    constexpr double keyBand = 11;
    flow.figure(comparisonHeight(flow.width()) + keyBand,
                [&report, &mark, &finding, known = *print](PdfFile& pdf, const QRectF& box) {
                    drawComparison(pdf, box, report.source, mark.sample, known, finding, report.job);
                    pdf.drawText(box.bottomLeft() - QPointF(0, keyBand), box.width(), comparisonKey(finding),
                                 {.points = 7.5});
                });
}

void addConclusion(PageFlow& flow, const ReportContent& report, const Mark& mark,
                   const Conclusion& conclusion) {
    constexpr double usualFactsHeight = 70;
    flow.makeRoom(usualFactsHeight);
    flow.heading(
        DocumentText::tr("Conclusion no. %1: %2").arg(QString::number(conclusion.id), headlineOf(conclusion)),
        3);
    if (const QStringList cautions = cautionsOn(conclusion); !cautions.isEmpty())
        flow.notice(cautions.join(u' '));
    addFinding(flow, report, mark, conclusion, describeVerification(conclusion));
    for (const Finding& verification : conclusion.verifications) {
        flow.heading((verification.blind ? DocumentText::tr("Blind verification of conclusion no. %1")
                                         : DocumentText::tr("Verification of conclusion no. %1"))
                         .arg(conclusion.id),
                     3);
        addFinding(flow, report, mark, verification, {}, &conclusion);
    }
}

void addUnconcluded(PageFlow& flow, const ReportContent& report, const Mark& mark) {
    QList<QStringList> rows;
    for (const NamedPerson& person : report.file.people)
        if (!conclusionOn(mark, person.subject.id)) {
            const auto seen = std::ranges::count_if(person.prints, [&](const Sample& print) {
                return std::ranges::count(mark.comparisons, print.id, &PrintComparison::print) > 0;
            });
            rows.append({person.subject.reference,
                         DocumentText::tr("%1 of their %2").arg(seen).arg(person.prints.size())});
        }
    if (rows.isEmpty() || mark.analysis().content.value > MarkValue::ExclusionOnly)
        return;
    flow.heading(DocumentText::tr("Named people on whom there is no conclusion"), 3);
    flow.table({{DocumentText::tr("Person")}, {DocumentText::tr("Impressions seen")}}, rows);
}

} // namespace

void addMarkSection(PageFlow& flow, const ReportContent& report, const Mark& mark) {
    const Sample& sample = mark.sample;
    flow.newPage();
    flow.heading(DocumentText::tr("Mark %1").arg(sample.reference), 2);
    flow.facts({{DocumentText::tr("Reference"), mark.particulars.reference},
                {DocumentText::tr("Exhibit"), exhibitReference(report.file, mark)},
                {DocumentText::tr("Source"), mark.particulars.source},
                {DocumentText::tr("Notes"), mark.particulars.notes},
                {DocumentText::tr("Original"),
                 sample.part == 0 ? sample.fileName
                                  : DocumentText::tr("%1, page or record %2")
                                        .arg(sample.fileName, QString::number(sample.part + 1))},
                {DocumentText::tr("SHA-256"), toHex(sample.sha256), true},
                {DocumentText::tr("Size"),
                 sample.hasImage
                     ? DocumentText::tr("%1 × %2 pixels").arg(sample.size.width()).arg(sample.size.height())
                     : DocumentText::tr("minutiae alone, without an image")},
                {DocumentText::tr("Added"), DocumentText::tr("%1 UTC").arg(utcText(sample.added))}});
    if (mark.withheld)
        return flow.notice(DocumentText::tr("Its examination is left out: it awaits blind verification, and "
                                            "this report's writer is not its examiner."));
    for (const Analysis& analysis : mark.analyses)
        addAnalysis(flow, report, sample, analysis);
    for (const MarkSearch& search : mark.searches)
        addSearchOfMark(flow, report, mark, search);
    for (const Conclusion& conclusion : mark.conclusions)
        addConclusion(flow, report, mark, conclusion);
    addUnconcluded(flow, report, mark);
}

} // namespace whorl
