#pragma once

#include "engine/workflows/prepared_file.h"

// Whether prints may be added to a subject's, so that a typing error cannot merge two people.
namespace whorl {

enum class Likeness : std::uint8_t {
    /// The subject has no print of these fingers, or the prints are too poor to tell.
    Unknown,
    Same,
    /// Clear prints of the same finger are unlike, and no others are alike.
    Different,
};

/// Compares each print, and each finger split from one, with the subject's prints of that finger.
Likeness likenessTo(const Case& source, SubjectId subject, std::span<const PreparedPrint* const> prints);

/// The same for samples that the case holds.
Likeness likenessTo(const Case& source, SubjectId subject, std::span<const Sample> samples);

/// The cause of a hold, without its place or remedy.
QString mismatchWith(const QString& subject);

/// Records that the user added prints in spite of these findings, given as stable words.
void auditOverrule(Transaction& transaction, const Subject& subject, const QStringList& findings);

} // namespace whorl
