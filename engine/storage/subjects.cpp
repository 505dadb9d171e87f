#include "engine/storage/subjects.h"

#include "engine/storage/audit.h"
#include "engine/storage/database.h"

namespace whorl {
namespace {

/// Parameter 1 is the text.
constexpr char subjectHasText[] =
    "id NOT IN (SELECT merged FROM merged_subjects) AND (?1 = '' OR contains_text(reference, ?1) OR id IN "
    "(SELECT survivor FROM merged_subjects JOIN subjects AS former ON former.id = merged WHERE "
    "contains_text(former.reference, ?1)) OR EXISTS "
    "(SELECT 1 FROM subject_details WHERE subject = subjects.id AND contains_text(value, ?1)))";

template <class... Values>
std::vector<Subject> subjectsWhere(const Case& source, const std::string& condition,
                                   const Values&... values) {
    Statement row = source.database().query(
        "SELECT id, reference, elimination_in, generated, (SELECT count(*) FROM "
        "samples WHERE subject = subjects.id AND NOT EXISTS (SELECT 1 FROM sample_cuts WHERE cut_sample = "
        "samples.id AND slap IS NOT NULL)) FROM subjects WHERE " +
            condition,
        values...);
    std::vector<Subject> subjects;
    while (row.next())
        subjects.push_back(
            {row.integer(0), row.text(1), idOrNull(row.integer(2)), row.as<bool>(3), row.as<int>(4)});
    return subjects;
}

std::optional<Subject> onlySubject(const std::vector<Subject>& subjects) {
    return subjects.empty() ? std::nullopt : std::optional(subjects.front());
}

/// Replaces the subject's rows in a table of (subject, key, value).
template <class Rows>
void replaceSubjectRows(Transaction& transaction, SubjectId id, const std::string& table, const Rows& rows,
                        const char* action) {
    const auto subject = findSubject(transaction.target(), id);
    if (!subject)
        transaction.database().fail(StorageText::tr("that subject has been removed"));
    transaction.database().run("DELETE FROM " + table + " WHERE subject = ?", id);
    for (const auto& [key, value] : rows)
        transaction.database().run("INSERT INTO " + table + " VALUES (?, ?, ?)", id, key, value);
    appendAudit(transaction, {.action = action,
                              .subject = id,
                              .personal = {{"subject", subject->reference}, {"values", sealOf(rows)}}});
}

} // namespace

std::vector<Subject> listSubjects(const Case& source, const SubjectFilter& filter) {
    return subjectsWhere(source,
                         subjectHasText + std::string(" AND reference > ?2 ORDER BY reference LIMIT ?3"),
                         filter.text, filter.after, filter.limit);
}

std::int64_t countSubjects(const Case& source, const QString& text) {
    return *source.database().integer(std::string("SELECT count(*) FROM subjects WHERE ") + subjectHasText,
                                      text);
}

std::optional<Subject> findSubject(const Case& source, const QString& reference) {
    return onlySubject(subjectsWhere(source,
                                     "id = (SELECT coalesce(survivor, id) FROM subjects LEFT JOIN "
                                     "merged_subjects ON merged = id WHERE reference = ?)",
                                     reference));
}

std::optional<Subject> findSubject(const Case& source, SubjectId id) {
    return onlySubject(subjectsWhere(source, "id = ?", id));
}

Subject requireSubject(const Case& source, const QString& reference) {
    const auto subject = findSubject(source, reference);
    if (!subject)
        source.database().fail(
            StorageText::tr("there is no subject \"%1\"; check the ID against the list").arg(reference));
    return *subject;
}

SubjectDetails subjectDetails(const Case& source, SubjectId id) {
    SubjectDetails details;
    Statement row = source.database().query("SELECT name, value FROM subject_details WHERE subject = ?", id);
    while (row.next())
        details.emplace(row.text(0), row.text(1));
    return details;
}

MissingFingers missingFingers(const Case& source, SubjectId id) {
    MissingFingers fingers;
    Statement row =
        source.database().query("SELECT position, code FROM missing_fingers WHERE subject = ?", id);
    while (row.next())
        fingers.emplace(row.as<Position>(0), row.text(1));
    return fingers;
}

SubjectId addSubject(Transaction& transaction, const Subject& subject) {
    return transaction.database().run(
        "INSERT INTO subjects (reference, elimination_in, generated) VALUES (?, ?, ?)", subject.reference,
        subject.eliminationIn, subject.generated);
}

void setSubjectDetails(Transaction& transaction, SubjectId id, const SubjectDetails& details) {
    if (details != subjectDetails(transaction.target(), id))
        replaceSubjectRows(transaction, id, "subject_details", details, audit_action::changeDetails);
}

void setMissingFingers(Transaction& transaction, SubjectId id, const MissingFingers& fingers) {
    if (fingers != missingFingers(transaction.target(), id))
        replaceSubjectRows(transaction, id, "missing_fingers", fingers, audit_action::changeMissingFingers);
}

void amendSubject(Transaction& transaction, SubjectId id, SubjectDetails details, MissingFingers fingers) {
    const auto isEmpty = [](const auto& entry) { return entry.second.isEmpty(); };
    details.merge(subjectDetails(transaction.target(), id));
    std::erase_if(details, isEmpty);
    setSubjectDetails(transaction, id, details);
    fingers.merge(missingFingers(transaction.target(), id));
    std::erase_if(fingers, isEmpty);
    setMissingFingers(transaction, id, fingers);
}

QJsonObject sealOf(const SubjectDetails& details) {
    QJsonObject seal;
    for (const auto& [name, value] : details)
        seal.insert(name, value);
    return seal;
}

QJsonObject sealOf(const MissingFingers& fingers) {
    QJsonObject seal;
    for (const auto& [position, code] : fingers)
        seal.insert(QString::number(codeOf(position)), code);
    return seal;
}

} // namespace whorl
