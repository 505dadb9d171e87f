#include "engine/workflows/documents/document_parts.h"

#include "engine/workflows/evidence/audited_output.h"
#include "engine/workflows/examination/evaluation.h"
#include "engine/workflows/examination/examination_wording.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/time_text.h"

#include <QJsonArray>

namespace whorl {

void checkDocumentOutput(const Case& source, const DocumentOutput& output) {
    if (!output.path.endsWith(u".pdf", Qt::CaseInsensitive))
        fail(at(output.path, DocumentText::tr("this is written as a PDF; give the name that ending")));
    checkOutput(source, output.path, output.overwrite);
}

AuditEvent documentEvent(const char* document, InvestigationId investigation,
                         const std::set<SubjectId>& subjects) {
    QJsonArray numbers;
    for (const SubjectId subject : subjects)
        numbers.append(qint64{subject});
    return {
        .action = {},
        .facts = {{"document", document}, {"investigation", qint64{investigation}}, {"subjects", numbers}}};
}

QString signedBy(const Signature& signature) {
    return DocumentText::tr("%1 (account %2), %3 UTC")
        .arg(signature.examiner, signature.account, utcText(signature.time));
}

QString headlineOf(const Conclusion& conclusion) {
    return isDisputed(conclusion) ? DocumentText::tr("%1 (the verifier disagrees)").arg(conclusion.wording)
                                  : conclusion.wording;
}

QStringList cautionsOn(const Conclusion& conclusion) {
    QStringList cautions;
    if (conclusion.superseded)
        cautions << DocumentText::tr("Superseded: its examiner has since concluded again.");
    if (conclusion.standing != Standing::Sound)
        cautions << standingText(conclusion.standing) + u'.';
    if (std::ranges::any_of(conclusion.verifications, [&](const Finding& second) {
            return second.signature.account == conclusion.signature.account;
        }))
        cautions << DocumentText::tr("The examiner and the verifier used one system account.");
    return cautions;
}

QString generatedNotice() {
    return DocumentText::tr("This holds generated prints, which are of no person. It is not evidence.");
}

} // namespace whorl
