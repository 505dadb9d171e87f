#pragma once

#include "engine/core/position.h"
#include "engine/storage/case.h"
#include "engine/storage/ids.h"

#include <QJsonObject>

#include <map>
#include <vector>

namespace whorl {

struct Subject {
    SubjectId id = 0;
    /// The user's ID for the person, unique in the case.
    QString reference = {};
    /// Set for an elimination-only subject, who is compared within that investigation alone.
    std::optional<InvestigationId> eliminationIn = {};
    /// Made by the print generator: not a person.
    bool generated = false;
    int sampleCount = 0;
};

/// A Type-2 field under its tag ("2.018", the value keeping its separator characters), or anything that a
/// user typed under a name of their own.
using SubjectDetails = std::map<QString, QString>;

/// ANSI/NIST's code for each: "XX" amputated, "UP" unable to print.
using MissingFingers = std::map<Position, QString>;

struct SubjectFilter {
    /// Found anywhere in the ID or a detail, in any letter case.
    QString text = {};
    /// For fetching a long list in pages: only subjects whose ID sorts after this one.
    QString after = {};
    int limit = -1;
};

/// In the order of their IDs.
std::vector<Subject> listSubjects(const Case& source, const SubjectFilter& filter = {});
std::int64_t countSubjects(const Case& source, const QString& text = {});
/// The ID of a subject who was merged into another finds that other.
std::optional<Subject> findSubject(const Case& source, const QString& reference);
std::optional<Subject> findSubject(const Case& source, SubjectId id);
/// Throws if the case has no such subject.
Subject requireSubject(const Case& source, const QString& reference);
SubjectDetails subjectDetails(const Case& source, SubjectId id);
MissingFingers missingFingers(const Case& source, SubjectId id);

/// The audit entry is that of the subject's first sample.
SubjectId addSubject(Transaction& transaction, const Subject& subject);

/// Each replaces all that was there, and adds an audit entry if that changes anything.
void setSubjectDetails(Transaction& transaction, SubjectId id, const SubjectDetails& details);
void setMissingFingers(Transaction& transaction, SubjectId id, const MissingFingers& fingers);

/// Sets these and keeps the others. An empty value removes its entry.
void amendSubject(Transaction& transaction, SubjectId id, SubjectDetails details, MissingFingers fingers);

/// What the audit entries of those changes vouch for.
QJsonObject sealOf(const SubjectDetails& details);
QJsonObject sealOf(const MissingFingers& fingers);

} // namespace whorl
