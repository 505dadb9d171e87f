#include "engine/storage/cards/ownership.h"

#include "engine/storage/audit.h"
#include "engine/storage/database.h"

namespace whorl {

void reassignSample(Transaction& transaction, const Sample& sample, SubjectId subject) {
    transaction.database().run("UPDATE samples SET subject = ? WHERE id = ?", subject, sample.id);
    // The former subject is given by number alone, which tells nothing once they are removed.
    appendAudit(transaction, {.action = audit_action::moveSample,
                              .subject = subject,
                              .sample = sample.id,
                              .facts = {{"from", qint64{sample.subject}}},
                              .personal = sealOf(requireSample(transaction.target(), sample.id))});
}

void markMerged(Transaction& transaction, const Subject& merged, const Subject& survivor) {
    Database& database = transaction.database();
    database.run("UPDATE merged_subjects SET survivor = ? WHERE survivor = ?", survivor.id, merged.id);
    database.run("INSERT INTO merged_subjects VALUES (?, ?)", merged.id, survivor.id);
    appendAudit(transaction, {.action = audit_action::mergeSubjects,
                              .subject = survivor.id,
                              .facts = {{"from", qint64{merged.id}}},
                              .personal = {{"subject", survivor.reference}, {"merged", merged.reference}}});
}

std::vector<Subject> mergedSubjects(const Case& source, SubjectId survivor) {
    std::vector<Subject> subjects;
    Statement row = source.database().query("SELECT id, reference FROM merged_subjects JOIN subjects ON id = "
                                            "merged WHERE survivor = ? ORDER BY id",
                                            survivor);
    while (row.next())
        subjects.push_back({row.integer(0), row.text(1)});
    return subjects;
}

std::map<SubjectId, SubjectId> allMerges(const Case& source) {
    std::map<SubjectId, SubjectId> merges;
    for (Statement row = source.database().query("SELECT merged, survivor FROM merged_subjects"); row.next();)
        merges.emplace(row.integer(0), row.integer(1));
    return merges;
}

} // namespace whorl
