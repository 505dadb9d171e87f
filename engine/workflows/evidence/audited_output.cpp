#include "engine/workflows/evidence/audited_output.h"

#include "engine/workflows/internal/text.h"

#include <QFileInfo>

namespace whorl {

void checkOutput(const Case& source, const QString& path, Overwrite overwrite) {
    checkNotOriginal(path, source.path());
    checkOverwrite(path, overwrite);
}

void writeAudited(Transaction& transaction, const QString& path, ByteView content, Overwrite overwrite,
                  AuditEvent event) {
    event.personal["file"] = QFileInfo(path).fileName();
    event.personal["sha256"] = toHex(sha256(content));
    appendAudit(transaction, event);
    writeFile(path, content, overwrite);
    try {
        transaction.commit();
    } catch (const Error&) {
        QFile::remove(path);
        throw;
    }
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
