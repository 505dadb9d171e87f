#include "engine/workflows/check.h"

#include "engine/core/error.h"
#include "engine/formats/io/file.h"
#include "engine/storage/audit.h"
#include "engine/storage/cancellation.h"
#include "engine/storage/dictionaries/dictionaries.h"
#include "engine/storage/erasure.h"
#include "engine/storage/evidence/audit_queries.h"
#include "engine/storage/integrity.h"
#include "engine/storage/irises/irises.h"
#include "engine/storage/templates.h"
#include "engine/workflows/indexing/gallery_blocks.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/removal.h"

namespace whorl {
namespace {

void checkOriginals(const Case& source, const Job& job, CheckReport& report) {
    const std::vector<OriginalId> originals = listOriginals(source);
    for (const OriginalId original : originals) {
        job.throwIfCancelled();
        job.report(report.originals++, std::ssize(originals));
        if (originalIsWhole(source, original))
            continue;
        const std::vector<Sample> samples = samplesOfOriginal(source, original);
        report.damage.append(
            WorkflowText::tr("the original %1 no longer has its SHA-256")
                .arg(samples.empty() ? QString::number(original) : samples.front().fileName));
    }
}

void checkTemplates(const Case& source, const Job& job, CheckReport& report) {
    const auto visit = [&](SampleId sample, bool whole) {
        job.throwIfCancelled();
        ++report.templates;
        if (!whole)
            report.damage.append(
                WorkflowText::tr("the template of sample %1 is damaged; `whorl-cli update` makes it again")
                    .arg(sample));
    };
    walkTemplates(source, visit);
    walkIrisTemplates(source, visit);
}

void checkIndexes(const Case& source, const Job& job, CheckReport& report) {
    if (!damagedBlockNumbers(source, job).empty())
        report.damage.append(WorkflowText::tr("an index is damaged; `whorl-cli update` makes it again"));
}

void checkChain(const Case& source, const Job& job, CheckReport& report) {
    report.damage.append(checkAudit(source, job));
    report.damage.append(checkDictionaries(source));
    for (const AuditEntry& head : listAudit(source, 1)) {
        report.auditEntries = head.number;
        report.auditHead = toHex(head.hash);
    }
}

void checkFile(const Case& source, const Job& /*job*/, CheckReport& report) {
    report.damage.append(checkStructure(source));
}

/// In a case that is otherwise whole, a removal that was stopped is finished instead of reported.
void checkRemovals(const Case& source, const Job& /*job*/, CheckReport& report) {
    if (!needsScrubbing(source))
        return;
    const bool finish = report.damage.isEmpty() && !source.readOnly();
    report.damage.append(
        WorkflowText::tr("a removal was stopped before it had rewritten the file, so fragments "
                         "may remain; `whorl-cli update` finishes it"));
    if (finish) {
        Case target(source.path());
        finishInterruptedRemoval(target);
        report.damage.clear();
    }
}

/// A report wraps a hash, and people copy one in groups or in capitals.
Sha256 typedHash(const QString& text) {
    const QString digits = text.simplified().remove(u' ').toLower();
    const Sha256 hash = hashFromBlob(asBytes(QByteArray::fromHex(digits.toLatin1())));
    if (toHex(hash) != digits)
        fail(WorkflowText::tr("\"%1\" is not a hash of the audit chain, which has 64 digits from 0 to f")
                 .arg(text));
    return hash;
}

void checkRecordedHead(const Case& source, const Sha256& head, CheckReport& report) {
    report.recordedEntry = auditEntryWithHash(source, head).value_or(0);
    if (report.recordedEntry == 0)
        report.damage.append(
            WorkflowText::tr("no audit entry has the recorded hash: this is another case, an "
                             "earlier copy, or its history has been written anew"));
}

} // namespace

CheckReport checkCase(const Case& source, const Job& job, const QString& recordedHead) {
    const std::optional<Sha256> head =
        recordedHead.isEmpty() ? std::nullopt : std::optional(typedHash(recordedHead));
    CheckReport report;
    const auto run = [&](const auto stage) {
        try {
            stage(source, job, report);
        } catch (const Error& error) {
            report.damage.append(messageOf(error).remove(source.path() + QStringLiteral(": ")));
        }
    };
    {
        const Snapshot snapshot(source);
        const Interruptible interruptible(source, job);
        std::ranges::for_each(std::array{checkFile, checkOriginals, checkTemplates, checkIndexes, checkChain},
                              run);
    }
    run(checkRemovals);
    if (head)
        checkRecordedHead(source, *head, report);
    report.damage.removeDuplicates();
    return report;
}

} // namespace whorl
