#include "engine/workflows/check.h"

#include "engine/core/error.h"
#include "engine/storage/audit.h"
#include "engine/storage/integrity.h"
#include "engine/storage/templates.h"
#include "engine/workflows/internal/text.h"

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
    walkTemplates(source, [&](SampleId sample, bool whole) {
        job.throwIfCancelled();
        ++report.templates;
        if (!whole)
            report.damage.append(
                WorkflowText::tr("the template of sample %1 is damaged; `whorl-cli update` makes it again")
                    .arg(sample));
    });
}

void checkChain(const Case& source, const Job& job, CheckReport& report) {
    report.damage.append(checkAudit(source, job));
    for (const AuditEntry& head : listAudit(source, 1)) {
        report.auditEntries = head.number;
        report.auditHead = toHex(head.hash);
    }
}

void checkFile(const Case& source, const Job& /*job*/, CheckReport& report) {
    report.damage.append(checkStructure(source));
}

} // namespace

CheckReport checkCase(const Case& source, const Job& job) {
    const Snapshot snapshot(source);
    CheckReport report;
    for (const auto stage : {checkFile, checkOriginals, checkTemplates, checkChain}) {
        try {
            stage(source, job, report);
        } catch (const Error& error) {
            report.damage.append(messageOf(error).remove(source.path() + QStringLiteral(": ")));
        }
    }
    report.damage.removeDuplicates();
    return report;
}

} // namespace whorl
