#include "engine/storage/evidence/audit_queries.h"
#include "engine/workflows/documents/comparison_figure.h"
#include "engine/workflows/documents/document_parts.h"
#include "engine/workflows/documents/provenance.h"
#include "engine/workflows/evidence/audited_output.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/step_catalogue.h"
#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

std::vector<Conclusion> conclusionsToChart(const Mark& mark, SubjectId subject) {
    const QString& name = mark.sample.reference;
    if (mark.withheld)
        fail(at(name, DocumentText::tr("it awaits blind verification, so only its examiner can chart it")));
    std::vector<Conclusion> conclusions = mark.conclusions;
    std::erase_if(conclusions, [&](const Conclusion& conclusion) {
        return conclusion.superseded || conclusion.pairs.empty() ||
               conclusion.standing > Standing::PrintMoved || (subject != 0 && conclusion.subject != subject);
    });
    if (conclusions.empty())
        fail(at(name, DocumentText::tr("there is nothing to chart; pair points with a known print, then "
                                       "record a conclusion on that")));
    for (const Conclusion& conclusion : conclusions)
        if (conclusion.analysis.content.scale.ppi <= 0)
            fail(at(name, DocumentText::tr(
                              "it was compared without a scale, and a chart shows both images at one")));
    return conclusions;
}

void addChartPage(PageFlow& flow, const Case& source, const Sample& mark, const Conclusion& conclusion,
                  const QString& title, const Job& job) {
    const Sample print = requireSample(source, conclusion.print);
    flow.newPage();
    flow.heading(DocumentText::tr("%1: %2").arg(title, headlineOf(conclusion)), 2);
    QStringList standing{DocumentText::tr("Concluded by %1. %2.")
                             .arg(signedBy(conclusion.signature), describeVerification(conclusion))};
    standing << cautionsOn(conclusion);
    if (mark.generated || print.generated)
        standing << generatedNotice();
    flow.paragraph(standing.join(u' '));

    QStringList steps;
    for (const EnhancementStep& step : conclusion.analysis.content.steps)
        if (step.enabled)
            steps << describe(step);
    QStringList lines{comparisonKey(conclusion)};
    if (!steps.isEmpty())
        lines << DocumentText::tr("Steps applied to the mark: %1.").arg(steps.join(QStringLiteral("; ")));
    lines << DocumentText::tr("SHA-256 of the originals. Mark: %1, print: %2")
                 .arg(toHex(mark.sha256), toHex(print.sha256));
    const TextStyle small{.points = 7};
    const double spareHeight = flow.room() - flow.heightOf(lines.join(u'\n'), small) - 3;
    const double width = std::clamp(comparisonWidth(spareHeight), flow.width() / 2, flow.width());
    flow.figure(comparisonHeight(width), [=, &source, &job](PdfFile& pdf, const QRectF& box) {
        const double spare = (box.width() - width) / 2;
        drawComparison(pdf, box.adjusted(spare, 0, -spare, 0), source, mark, print, conclusion, job);
    });
    flow.paragraph(lines.join(u'\n'), small);
}

} // namespace

QStringList writeChart(Case& source, SampleId id, SubjectId subject, const DocumentOutput& output,
                       const Job& job) {
    checkDocumentOutput(source, output);
    std::optional<Snapshot> snapshot(source);
    const Mark mark = openMark(source, id);
    const QString title =
        DocumentText::tr("Investigation %1, mark %2")
            .arg(investigationReference(source, mark.sample.investigation), mark.sample.reference);
    PageFlow flow(title, Provenance(source).footer(title), usualPaper().transposed());
    std::set<SubjectId> subjects;
    for (const Conclusion& conclusion : conclusionsToChart(mark, subject)) {
        addChartPage(flow, source, mark.sample, conclusion, title, job);
        subjects.insert({conclusion.subject, requireSample(source, conclusion.print).subject});
    }
    const ByteView pdf = flow.finish(job);
    snapshot.reset();
    AuditEvent event = documentEvent("chart", mark.sample.investigation, subjects);
    event.sample = id;
    event.personal["mark"] = mark.sample.reference;
    return writeDocument(source, output.path, pdf, output.overwrite, event);
}

} // namespace whorl
