#include "engine/storage/evidence/mentions.h"

#include "engine/storage/audit.h"
#include "engine/storage/cards/ownership.h"
#include "engine/storage/database.h"

#include <QRegularExpression>

#include <set>

namespace whorl {
namespace {

/// Whatever stands between the words, as a file's name has "_" for a space or a slash.
QRegularExpression anyOfTheseWords(const QStringList& words) {
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    QStringList choices;
    for (const QString& phrase : words)
        if (const QStringList parts = phrase.split(between, Qt::SkipEmptyParts); !parts.isEmpty())
            choices << parts.join(between.pattern());
    return QRegularExpression(QStringLiteral(R"((?<![\p{L}\p{N}])(?:%1)(?![\p{L}\p{N}]))")
                                  .arg(choices.isEmpty() ? QStringLiteral("(?!)") : choices.join(u'|')),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

QString nameOfSubject(const Case& source, SubjectId subject) {
    for (const auto& [key, value] : subjectDetails(source, subject))
        if (key == u"2.018" || key.compare(u"name", Qt::CaseInsensitive) == 0)
            return QString(value).replace(u'\x1f', u' ').replace(u'\x1e', u' ');
    return {};
}

QStringList wordsForSubject(const Case& source, SubjectId subject) {
    QStringList words{findSubject(source, subject).value_or(Subject()).reference,
                      nameOfSubject(source, subject)};
    for (const Subject& merged : mergedSubjects(source, subject))
        words << merged.reference;
    return words;
}

std::vector<Mention> findMentions(const Case& source, const QStringList& words) {
    const QRegularExpression wanted = anyOfTheseWords(words);
    std::set<Mention> found;
    Statement row = source.database().query(
        "SELECT investigation, mark, 0, atom FROM examination_records, json_tree(iif(json_valid(document), "
        "document, '{}')) "
        "WHERE type = 'text' AND key NOT IN ('time', 'frozen', 'examiner', 'account', 'wording') "
        "UNION ALL SELECT 0, 0, id, file_name FROM samples WHERE role <> 0");
    while (row.next())
        if (row.text(3).contains(wanted))
            found.insert({row.integer(0), row.integer(1), row.integer(2)});
    return {found.begin(), found.end()};
}

std::vector<std::int64_t> documentsNamedAfter(const Case& source, const QStringList& words) {
    const QRegularExpression wanted = anyOfTheseWords(words);
    std::vector<std::int64_t> entries;
    for (const AuditEntry& entry : listAudit(source, -1, {}, {.action = audit_action::writeDocument}))
        if (entry.event.personal["file"].toString().contains(wanted))
            entries.push_back(entry.number);
    return entries;
}

} // namespace whorl
