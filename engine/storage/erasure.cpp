#include "engine/storage/erasure.h"

#include "engine/storage/audit.h"
#include "engine/storage/cancellation.h"
#include "engine/storage/cards/ownership.h"
#include "engine/storage/database.h"
#include "engine/storage/evidence/mentions.h"
#include "engine/storage/settings.h"
#include "engine/storage/studies/studies.h"

#include <QJsonArray>

namespace whorl {
namespace {

/// Counts up with each erasure, in its transaction, and goes once the file has been rewritten.
constexpr char scrubsOwed[] = "scrubs-owed";

} // namespace

void eraseSample(Transaction& transaction, const Sample& sample) {
    // A split finger may have gone with its impression already.
    if (sample.slap != 0 && !findSample(transaction.target(), sample.id))
        return;
    for (const Sample& finger : fingersOfSlap(transaction.target(), sample.id))
        eraseSample(transaction, finger);
    Database& database = transaction.database();
    database.run("UPDATE matches SET pairs = NULL WHERE sample = ?1 OR (search, print) IN "
                 "(SELECT search, number FROM search_prints WHERE sample = ?1)",
                 sample.id);
    database.run("DELETE FROM audit_personal WHERE number IN (SELECT number FROM audit WHERE sample = ?)",
                 sample.id);
    eraseFromStudies(transaction, sample);
    database.run("DELETE FROM samples WHERE id = ?", sample.id);
    if (sample.card)
        database.run(
            "DELETE FROM cards WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM sample_cuts WHERE card = ?1)",
            sample.card->id);
    nextNumber(transaction, scrubsOwed);
    database.run(
        "DELETE FROM originals WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM samples WHERE original = ?1)",
        sample.original);
    AuditEvent event{.action = audit_action::removeSample, .subject = sample.subject, .sample = sample.id};
    if (!sample.reference.isEmpty())
        event.personal = {{sample.role == SampleRole::Mark ? "mark" : "subject", sample.reference}};
    appendAudit(transaction, event);
}

void eraseSubject(Transaction& transaction, SubjectId subject) {
    const std::vector<std::int64_t> documents =
        documentsNamedAfter(transaction.target(), wordsForSubject(transaction.target(), subject));
    for (const Subject& merged : mergedSubjects(transaction.target(), subject))
        eraseSubject(transaction, merged.id);
    Database& database = transaction.database();
    database.run("DELETE FROM card_queue WHERE subject = (SELECT reference FROM subjects WHERE id = ?)",
                 subject);
    // A corrected iris that has since been moved is someone else's, and its entry names nobody.
    database.run("DELETE FROM audit_personal WHERE number IN (SELECT number FROM audit WHERE subject = ? AND "
                 "action <> ?)",
                 subject, QString(audit_action::correctIris));
    database.run("DELETE FROM subjects WHERE id = ?", subject);
    nextNumber(transaction, scrubsOwed);
    AuditEvent event{.action = audit_action::removeSubject, .subject = subject};
    QJsonArray erased;
    for (const std::int64_t entry : documents) {
        database.run("DELETE FROM audit_personal WHERE number = ?", entry);
        erased.append(qint64{entry});
    }
    if (!erased.isEmpty())
        event.facts["erased"] = erased;
    appendAudit(transaction, event);
}

void eraseDetailsBut(Transaction& transaction, SubjectId subject, const SubjectDetails& details,
                     const MissingFingers& fingers) {
    Database& database = transaction.database();
    database.run("DELETE FROM audit_personal WHERE number IN (SELECT number FROM audit WHERE subject = ? AND "
                 "action IN (?, ?))",
                 subject, QString(audit_action::changeDetails), QString(audit_action::changeMissingFingers));
    database.run("DELETE FROM subject_details WHERE subject = ?", subject);
    database.run("DELETE FROM missing_fingers WHERE subject = ?", subject);
    amendSubject(transaction, subject, details, fingers);
}

void scrubFreeSpace(Case& target) {
    // Another program may remove more meanwhile, which this run does not answer for.
    const auto owed =
        target.database().integer("SELECT value FROM counters WHERE key = ?", QString(scrubsOwed));
    {
        const Interruptible interruptible(target, scopedJob());
        target.database().runScript("VACUUM");
    }
    target.database().run("DELETE FROM counters WHERE key = ? AND value = ?", QString(scrubsOwed), owed);
}

bool needsScrubbing(const Case& source) {
    return source.database().integer("SELECT 1 FROM counters WHERE key = ?", QString(scrubsOwed)).has_value();
}

} // namespace whorl
