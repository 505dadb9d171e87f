#pragma once

#include "engine/storage/case.h"
#include "engine/storage/ids.h"
#include "engine/storage/sha256.h"

#include <QDateTime>
#include <QJsonObject>

#include <functional>
#include <vector>

namespace whorl {

/// The words that the chain holds for what was done.
namespace audit_action {
inline constexpr char createCase[] = "create-case";
inline constexpr char migrate[] = "migrate";
inline constexpr char changeSetting[] = "change-setting";
inline constexpr char addInvestigation[] = "add-investigation";
inline constexpr char enrol[] = "enrol";
inline constexpr char addMark[] = "add-mark";
inline constexpr char addQuery[] = "add-query";
inline constexpr char generate[] = "generate";
inline constexpr char changeDetails[] = "change-details";
inline constexpr char changeMissingFingers[] = "change-missing-fingers";
inline constexpr char moveSample[] = "move-sample";
inline constexpr char mergeSubjects[] = "merge-subjects";
inline constexpr char overrule[] = "overrule";
inline constexpr char search[] = "search";
inline constexpr char exportFile[] = "export";
inline constexpr char writeDocument[] = "write-document";
inline constexpr char backUp[] = "back-up";
inline constexpr char searchUnsolved[] = "search-unsolved";
inline constexpr char addInboxHit[] = "add-inbox-hit";
inline constexpr char settleInboxHit[] = "settle-inbox-hit";
inline constexpr char addDictionary[] = "add-dictionary";
inline constexpr char rebuildTemplates[] = "rebuild-templates";
inline constexpr char buildIndex[] = "build-index";
inline constexpr char removeIndex[] = "remove-index";
inline constexpr char encodeIrises[] = "encode-irises";
inline constexpr char correctIris[] = "correct-iris";
inline constexpr char removeSample[] = "remove-sample";
inline constexpr char removeSubject[] = "remove-subject";
} // namespace audit_action

struct AuditEvent {
    QString action;
    /// What it concerns; 0 for none.
    SubjectId subject = 0;
    SampleId sample = 0;
    SearchId search = 0;
    /// Held in the chain for good: nothing personal.
    QJsonObject facts = {};
    /// IDs, file names and hashes. The chain holds only their salted hash, and they are erased with the
    /// subject or sample. History shows "subject", "mark" and "file".
    QJsonObject personal = {};
};

struct AuditEntry {
    /// From 1, without gaps.
    std::int64_t number = 0;
    QDateTime time;
    QString operatorName;
    QString account;
    QString host;
    AuditEvent event;
    /// Its personal part has been erased.
    bool erased = false;
    Sha256 hash{};
};

/// The name that this program's entries carry. Until set, WHORL_OPERATOR or else the system account.
void setOperatorName(const QString& name);
QString operatorName();

/// While it lives, this thread's entries carry another name: for the demo's worked example.
class OperatorScope {
public:
    explicit OperatorScope(const QString& name);
    ~OperatorScope();
    Q_DISABLE_COPY_MOVE(OperatorScope)

private:
    QString outer_;
};

void appendAudit(Transaction& transaction, const AuditEvent& event);

/// An entry must meet all that is set.
struct AuditFilter {
    /// Days in UTC, both included.
    QDate from = {};
    QDate to = {};
    /// In any letter case.
    QString operatorName = {};
    QString action = {};
    /// Entries about the subject or one of their samples.
    SubjectId subject = 0;
    SampleId sample = 0;
    /// Entries about the investigation, its marks, its searches or its elimination prints.
    InvestigationId investigation = 0;
};

/// Newest first. `before` pages through them.
std::vector<AuditEntry> listAudit(const Case& source, int limit = -1, std::optional<std::int64_t> before = {},
                                  const AuditFilter& filter = {});

/// Oldest first. `intact` says whether the entry has the hash that its content and the entry before it give.
void walkAudit(const Case& source, const std::function<void(const AuditEntry& entry, bool intact)>& visit);

} // namespace whorl
