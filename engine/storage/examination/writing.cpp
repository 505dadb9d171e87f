#include "engine/storage/examination/writing.h"

#include "engine/storage/examination/documents.h"
#include "engine/storage/examination/record.h"
#include "engine/storage/examination/record_seals.h"

namespace whorl {
namespace {

/// The record of this kind that a mark, a subject or the investigation itself has at most one of.
ExaminationRecord soleRecord(const Case& source, ExaminationRecord wanted, const char* kind) {
    wanted.kind = kind;
    for (const ExaminationRecord& record : recordsOfKind(source, wanted.investigation, kind))
        if (record.mark == wanted.mark && record.subject == wanted.subject)
            return record;
    return wanted;
}

/// Stores the document unless the record has it already.
void putChanged(Transaction& transaction, ExaminationRecord record, const QJsonObject& document,
                const AuditEvent& event) {
    if (record.document == document)
        return;
    record.document = document;
    RecordChange change(transaction);
    change.put(record);
    change.audit(event);
}

/// Records of one mark, under one audit entry. That names no person or decision, as a blind verifier can
/// read the history.
class MarkChange {
public:
    MarkChange(Transaction& transaction, SampleId mark)
        : change_(transaction), mark_(requireSample(transaction.target(), mark)) {}

    ExaminationRecord put(ExaminationRecord record) {
        record.investigation = mark_.investigation;
        record.mark = mark_.id;
        change_.put(record);
        return record;
    }

    void audit(const char* action, const QJsonObject& facts, SearchId search = 0) {
        change_.audit({action, 0, mark_.id, search, facts, {{"mark", mark_.reference}}});
    }

private:
    RecordChange change_;
    Sample mark_;
};

} // namespace

void storeParticulars(Transaction& transaction, InvestigationId investigation,
                      const Particulars& particulars) {
    putChanged(transaction,
               soleRecord(transaction.target(), {.investigation = investigation}, record_kind::investigation),
               toDocument(particulars), {.action = audit_action::describeInvestigation});
}

void storeExhibit(Transaction& transaction, InvestigationId investigation, Exhibit& exhibit) {
    ExaminationRecord record{.id = exhibit.id,
                             .kind = record_kind::exhibit,
                             .investigation = investigation,
                             .document = toDocument(exhibit.particulars)};
    RecordChange change(transaction);
    change.put(record);
    exhibit.id = record.id;
    change.audit({.action = audit_action::changeExhibit, .facts = {{"exhibit", qint64{exhibit.id}}}});
}

void eraseExhibit(Transaction& transaction, RecordId exhibit) {
    RecordChange change(transaction);
    change.erase(exhibit);
    change.audit({.action = audit_action::removeExhibit, .facts = {{"exhibit", qint64{exhibit}}}});
}

void storeMarkParticulars(Transaction& transaction, const Sample& mark, RecordId exhibit,
                          const Particulars& particulars) {
    QJsonObject document = toDocument(particulars);
    document["exhibit"] = qint64{exhibit};
    putChanged(
        transaction,
        soleRecord(transaction.target(), {.investigation = mark.investigation, .mark = mark.id},
                   record_kind::mark),
        document,
        {.action = audit_action::describeMark, .sample = mark.id, .personal = {{"mark", mark.reference}}});
}

void storeNamedPerson(Transaction& transaction, InvestigationId investigation, const Subject& subject,
                      std::optional<PersonRole> role) {
    const ExaminationRecord record = soleRecord(
        transaction.target(), {.investigation = investigation, .subject = subject.id}, record_kind::person);
    const AuditEvent event{.action = role ? audit_action::namePerson : audit_action::unnamePerson,
                           .subject = subject.id,
                           .personal = {{"subject", subject.reference}}};
    if (role) {
        putChanged(transaction, record, {{"role", static_cast<int>(*role)}}, event);
    } else if (record.id != 0) {
        RecordChange change(transaction);
        change.erase(record.id);
        change.audit(event);
    }
}

void storeAnalysis(Transaction& transaction, Analysis& analysis, const QString& change) {
    QJsonObject document = toDocument(analysis);
    for (const char* inColumn : {"id", "examiner", "account", "time"})
        document.remove(QLatin1String(inColumn));
    MarkChange records(transaction, analysis.mark);
    const ExaminationRecord record =
        records.put({.id = analysis.id, .kind = record_kind::analysis, .document = document});
    analysis.id = record.id;
    analysis.signature = record.signature;
    records.audit(audit_action::analyse, {{"version", analysis.version}, {"change", change}});
}

void storeComparison(Transaction& transaction, PrintComparison& comparison) {
    MarkChange records(transaction, comparison.mark);
    const ExaminationRecord record = records.put(
        {.id = comparison.id,
         .kind = record_kind::comparison,
         .print = comparison.print,
         .document = {{"pairs", toDocument(comparison.pairs)}, {"passedOver", comparison.passedOver}}});
    comparison.id = record.id;
    comparison.signature = record.signature;
    records.audit(audit_action::compare, {});
}

void storeFinding(Transaction& transaction, Finding& finding, RecordId verifies) {
    QJsonObject document = toDocument(finding);
    document["verifies"] = qint64{verifies};
    MarkChange records(transaction, finding.mark);
    const ExaminationRecord record = records.put({.kind = record_kind::finding, .document = document});
    finding.id = record.id;
    finding.signature = record.signature;
    const qint64 id = finding.id;
    records.put({.kind = record_kind::reason,
                 .subject = finding.subject,
                 .document = {{"finding", id}, {"reason", finding.reason}}});
    if (!finding.pairs.empty())
        records.put({.kind = record_kind::pairs,
                     .print = finding.print,
                     .document = {{"finding", id}, {"pairs", toDocument(finding.pairs)}}});
    records.audit(verifies != 0 ? audit_action::verify : audit_action::conclude,
                  {{"conclusion", verifies != 0 ? qint64{verifies} : id}});
}

void storeVerificationRequest(Transaction& transaction, const Finding& conclusion, VerificationKind kind) {
    MarkChange records(transaction, conclusion.mark);
    records.put({.kind = record_kind::request,
                 .document = {{"finding", qint64{conclusion.id}}, {"kind", static_cast<int>(kind)}}});
    records.audit(audit_action::requestVerification,
                  {{"conclusion", qint64{conclusion.id}}, {"kind", static_cast<int>(kind)}});
}

void storeMarkSearch(Transaction& transaction, const MarkSearch& search) {
    MarkChange records(transaction, search.analysis.mark);
    records.put({.kind = record_kind::search,
                 .document = {{"search", qint64{search.search}},
                              {"features", static_cast<int>(search.features)},
                              {"maxTurn", search.maxTurn},
                              {"analysis", toDocument(search.analysis)}}});
    records.audit(audit_action::searchMark, {{"version", search.analysis.version}}, search.search);
}

} // namespace whorl
