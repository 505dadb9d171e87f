#pragma once

#include "engine/storage/audit.h"
#include "engine/storage/examination/examination.h"

// The rows of examination_records, for this folder alone.
namespace whorl {

namespace record_kind {
inline constexpr char investigation[] = "investigation";
inline constexpr char exhibit[] = "exhibit";
inline constexpr char person[] = "person";
inline constexpr char mark[] = "mark";
inline constexpr char analysis[] = "analysis";
inline constexpr char search[] = "search";
inline constexpr char comparison[] = "comparison";
inline constexpr char finding[] = "finding";
/// A finding's reason and pairs stand apart from it, so that they can go with the person and the print.
inline constexpr char reason[] = "reason";
inline constexpr char pairs[] = "pairs";
inline constexpr char request[] = "request";
} // namespace record_kind

struct ExaminationRecord {
    RecordId id = 0;
    QString kind = {};
    InvestigationId investigation = 0;
    /// It is deleted with any of these that is not 0.
    SampleId mark = 0;
    SampleId print = 0;
    SubjectId subject = 0;
    QJsonObject document = {};
    Signature signature = {};
};

/// Oldest first.
std::vector<ExaminationRecord> recordsOfMark(const Case& source, SampleId mark);
std::vector<ExaminationRecord> recordsOfKind(const Case& source, InvestigationId investigation,
                                             const char* kind);

/// Changes to records under one audit entry, which holds their seals.
class RecordChange {
public:
    explicit RecordChange(Transaction& transaction) : transaction_(transaction) {}

    /// Adds the record if its id is 0, and fills in its id and signature.
    void put(ExaminationRecord& record);
    void erase(RecordId id);
    void audit(AuditEvent event);

private:
    Transaction& transaction_;
    InvestigationId investigation_ = 0;
    QJsonObject seals_;
};

} // namespace whorl
