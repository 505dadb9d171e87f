#include "engine/workflows/evidence/audited_output.h"

#include "engine/formats/io/draft_file.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/internal/text.h"

#include <QFileInfo>

namespace whorl {

void checkOutput(const Case& source, const QString& path, Overwrite overwrite) {
    checkNotOriginal(path, source.path());
    checkOverwrite(path, overwrite);
}

void writeAudited(Transaction& transaction, const QString& path, ByteView content, Overwrite overwrite,
                  AuditEvent event) {
    // Another program may have removed them since the content was made; their ID must not come back.
    const Case& source = transaction.target();
    if (event.subject != 0 && !findSubject(source, event.subject))
        fail(at(source.path(), WorkflowText::tr("that subject has been removed already")));
    if (event.sample != 0)
        requireSample(source, event.sample);

    DraftFile draft(path, overwrite);
    draft.append(content);
    draft.sync();
    event.personal["file"] = QFileInfo(path).fileName();
    event.personal["sha256"] = toHex(sha256(content));
    appendAudit(transaction, event);
    transaction.commit();
    draft.publish();
}

QStringList writeDocument(Case& source, const QString& path, ByteView content, Overwrite overwrite,
                          AuditEvent event) {
    if (source.readOnly()) {
        writeFile(path, content, overwrite);
        return {at(source.path(),
                   WorkflowText::tr("the case is read-only, so its history does not record this file"))};
    }
    Transaction transaction(source);
    event.action = audit_action::writeDocument;
    writeAudited(transaction, path, content, overwrite, std::move(event));
    return {};
}

} // namespace whorl
