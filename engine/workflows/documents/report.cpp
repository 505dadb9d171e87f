#include "engine/formats/manifest/position_names.h"
#include "engine/storage/evidence/mentions.h"
#include "engine/storage/integrity.h"
#include "engine/workflows/documents/markup_drawing.h"
#include "engine/workflows/documents/provenance.h"
#include "engine/workflows/documents/report_content.h"
#include "engine/workflows/evidence/audited_output.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/examination/investigation.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/letter_case.h"

namespace whorl {
namespace {

bool holdsGeneratedPrints(const ReportContent& report) {
    const auto isGenerated = [&](SubjectId id) {
        return findSubject(report.source, id).value_or(Subject()).generated;
    };
    return std::ranges::any_of(report.file.marks, [](const Mark& mark) { return mark.sample.generated; }) ||
           std::ranges::any_of(report.disclosed(), isGenerated);
}

QList<QStringList> summaryOf(const ReportContent& report, const Mark& mark) {
    const QString name = QStringList{mark.sample.reference, mark.particulars.reference}.join(u'\n').trimmed();
    const QString exhibit = exhibitReference(report.file, mark);
    if (mark.withheld)
        return {{name,
                 exhibit,
                 {},
                 DocumentText::tr("Left out"),
                 {},
                 DocumentText::tr("Awaits blind verification")}};
    QList<QStringList> rows;
    for (const Conclusion& conclusion : mark.conclusions) {
        if (conclusion.superseded)
            continue;
        QStringList person{report.personIn(conclusion)};
        if (conclusion.position != Position::Unknown && report.discloses(conclusion.subject))
            person << midSentence(positionName(conclusion.position));
        rows.append(
            {name, exhibit, person.join(QStringLiteral(", ")), headlineOf(conclusion),
             conclusion.signature.examiner,
             (QStringList{describeVerification(conclusion) + u'.'} + cautionsOn(conclusion)).join(u' ')});
    }
    if (const MarkValue value = mark.analysis().content.value; rows.isEmpty())
        rows.append({name,
                     exhibit,
                     {},
                     value == MarkValue::OfValue || value == MarkValue::ExclusionOnly
                         ? DocumentText::tr("%1; no conclusion").arg(valueName(value))
                         : valueName(value),
                     mark.analysis().signature.examiner});
    return rows;
}

void addSummary(PageFlow& flow, const ReportContent& report) {
    flow.heading(DocumentText::tr("Summary"), 2);
    QList<QStringList> rows;
    for (const Mark& mark : report.file.marks)
        rows += summaryOf(report, mark);
    if (rows.isEmpty())
        return flow.paragraph(DocumentText::tr("The investigation has no marks."));
    flow.table({{DocumentText::tr("Mark"), 17},
                {DocumentText::tr("Exhibit"), 19},
                {DocumentText::tr("Person"), 34},
                {DocumentText::tr("Conclusion"), 30, {.points = 8, .bold = true}},
                {DocumentText::tr("Examiner"), 26},
                {DocumentText::tr("Verification"), 50}},
               rows);
}

void addExhibits(PageFlow& flow, const ReportContent& report) {
    QList<QStringList> rows;
    for (const Exhibit& exhibit : report.file.exhibits) {
        QStringList marks;
        for (const Mark& mark : report.file.marks)
            if (mark.exhibit == exhibit.id)
                marks << mark.sample.reference;
        const Particulars& said = exhibit.particulars;
        rows.append({said.reference, said.source, said.notes, marks.join(QStringLiteral(", "))});
    }
    if (rows.isEmpty())
        return;
    flow.heading(DocumentText::tr("Exhibits"), 2);
    flow.table({{DocumentText::tr("Exhibit"), 2},
                {DocumentText::tr("Source"), 4},
                {DocumentText::tr("Notes"), 4},
                {DocumentText::tr("Marks"), 2}},
               rows);
}

void addPeople(PageFlow& flow, const ReportContent& report) {
    QList<QStringList> rows;
    std::set<SubjectId> others = report.disclosed();
    for (const NamedPerson& person : report.file.people) {
        others.erase(person.subject.id);
        rows.append(
            {person.subject.reference, nameOfSubject(report.source, person.subject.id), roleName(person)});
    }
    for (const SubjectId id : others)
        if (const auto subject = findSubject(report.source, id))
            rows.append({subject->reference, nameOfSubject(report.source, id),
                         DocumentText::tr("Not named beforehand")});
    if (rows.isEmpty())
        return;
    flow.heading(DocumentText::tr("People"), 2);
    flow.table({{DocumentText::tr("ID")}, {DocumentText::tr("Name on file")}, {DocumentText::tr("Role")}},
               rows);
}

void addExplanations(PageFlow& flow) {
    flow.heading(DocumentText::tr("How to read this report"), 2);
    for (const QString& text :
         {DocumentText::tr(
              "Every conclusion is an examiner's opinion. The software only lists candidates. Its score "
              "orders "
              "a list: it is not a probability, and a person who is not listed has not been excluded. "
              "Penetration is the share of the gallery that a search passed to the matcher."),
          DocumentText::tr("Passing over a candidate means no match on that impression, and excludes nobody. "
                           "Candidates who "
                           "were rejected or not compared are given by rank alone."),
          DocumentText::tr(
              "Originals are kept byte for byte, and known by their SHA-256. Enhancement is a list of steps, "
              "replayed from the original. The images here are stored without loss, and the caption under "
              "each "
              "says how it differs from its original."),
          markupKey(), Provenance::limits()})
        flow.paragraph(text, {.points = 8});
}

void addSignatures(PageFlow& flow, const ReportContent& report) {
    QStringList examiners;
    for (const Mark& mark : report.file.marks)
        for (const Conclusion& conclusion : mark.conclusions) {
            examiners << conclusion.signature.examiner;
            for (const Finding& verification : conclusion.verifications)
                examiners << verification.signature.examiner;
        }
    examiners.removeDuplicates();
    examiners.removeAll(QString());
    QList<QStringList> rows;
    for (const QString& examiner : std::as_const(examiners))
        rows.append({u'\n' + examiner + u'\n'});
    if (rows.isEmpty())
        return;
    flow.heading(DocumentText::tr("Signatures"), 2);
    flow.table(
        {{DocumentText::tr("Examiner"), 2}, {DocumentText::tr("Signature"), 3}, {DocumentText::tr("Date")}},
        rows);
}

} // namespace

QStringList writeReport(Case& source, const QString& investigation, const DocumentOutput& output,
                        const Job& job) {
    checkDocumentOutput(source, output);
    std::optional<Snapshot> snapshot(source);
    const ReportContent report(source, requireInvestigationId(source, investigation), job);
    if (const QStringList faults = checkAudit(source, job); !faults.isEmpty())
        fail(at(source.path(), DocumentText::tr("the case is damaged (%1), so no report is written; check it")
                                   .arg(faults.front())));

    const Provenance provenance(source);
    const InvestigationFile& file = report.file;
    const QString title = DocumentText::tr("Investigation %1").arg(file.investigation.reference);
    PageFlow flow(title, provenance.footer(title));
    flow.heading(DocumentText::tr("Fingerprint examination report"), 1);
    if (holdsGeneratedPrints(report))
        flow.notice(generatedNotice());
    flow.facts({{DocumentText::tr("Investigation"), file.investigation.reference},
                {DocumentText::tr("Reference"), file.particulars.reference},
                {DocumentText::tr("Source"), file.particulars.source},
                {DocumentText::tr("Notes"), file.particulars.notes}});
    std::vector<PageFlow::Fact> origin = provenance.facts();
    origin.push_back(
        {DocumentText::tr("Checked"),
         DocumentText::tr(
             "The chain verified when this was written, and each original shown had its SHA-256.")});
    flow.facts(origin);
    addSummary(flow, report);
    addExhibits(flow, report);
    addPeople(flow, report);
    addSignatures(flow, report);
    QStringList warnings;
    for (const Mark& mark : file.marks) {
        addMarkSection(flow, report, mark);
        if (mark.withheld)
            warnings << at(mark.sample.reference,
                           DocumentText::tr("its examination is left out, as it awaits blind verification"));
    }
    addOtherSearches(flow, report);
    addExplanations(flow);
    const ByteView pdf = flow.finish(job);
    snapshot.reset();
    return warnings + writeDocument(source, output.path, pdf, output.overwrite,
                                    documentEvent("report", file.investigation.id, report.disclosed()));
}

} // namespace whorl
