#include "engine/workflows/documents/provenance.h"

#include "engine/formats/io/platform.h"
#include "engine/workflows/time_text.h"

#include <QFileInfo>

namespace whorl {

Provenance::Provenance(const Case& source) : caseName(QFileInfo(source.path()).fileName()) {
    for (const AuditEntry& last : listAudit(source, 1))
        head = last;
}

std::vector<PageFlow::Fact> Provenance::facts() const {
    return {{tr("Case file"), caseName},
            {tr("Written"),
             tr("%1 UTC, by %2 (system account %3), with Whorl %4")
                 .arg(utcText(time), operatorName(), systemAccount(), QStringLiteral(WHORL_VERSION))},
            {tr("Audit chain's head"), toHex(head.hash), true},
            {tr("That is the hash of"),
             tr("entry %1, made at %2 UTC").arg(QString::number(head.number), utcText(head.time))}};
}

QString Provenance::footer(const QString& title) const {
    constexpr int longestTitle = 60;
    const QString name = title.size() > longestTitle ? title.left(longestTitle) + QChar(0x2026) : title;
    return tr("%1 · written %2 UTC\nAudit head %3").arg(name.simplified(), utcText(time), toHex(head.hash));
}

QString Provenance::limits() {
    return tr(
        "Each entry of the case's audit trail holds the hash of the one before it. While the case passes its "
        "check and still holds the head given here, no entry up to that one has been changed, removed or "
        "moved. The chain does not show that an entry was true when it was made: times come from the "
        "computer's clock, and an operator's name is typed in, not a login.");
}

} // namespace whorl
