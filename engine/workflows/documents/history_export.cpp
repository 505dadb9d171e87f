#include "engine/workflows/documents/history_export.h"

#include "engine/documents/page_flow.h"
#include "engine/formats/csv/csv_writer.h"
#include "engine/workflows/documents/provenance.h"
#include "engine/workflows/evidence/audited_output.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/time_text.h"
#include "engine/workflows/wording.h"

#include <QFileInfo>

namespace whorl {
namespace {

/// About 700 pages.
constexpr std::size_t mostPrintedEntries = 20'000;

QByteArray historyAsCsv(const std::vector<AuditEntry>& entries) {
    QList<QVariantList> rows{{"entry", "time", "operator", "account", "host", "action", "text", "hash"}};
    for (const AuditEntry& entry : entries)
        rows.append({qint64{entry.number}, entry.time.toUTC().toString(Qt::ISODateWithMs), entry.operatorName,
                     entry.account, entry.host, entry.event.action, describe(entry), toHex(entry.hash)});
    return csvText(rows);
}

QByteArray historyAsPdf(const std::vector<AuditEntry>& entries, const HistoryFilter& filter,
                        const Provenance& provenance, const Job& job) {
    const QString title = WorkflowText::tr("History of %1").arg(provenance.caseName);
    PageFlow flow(title, provenance.footer(title));
    flow.heading(title, 1);
    flow.facts(provenance.facts());
    flow.facts({{WorkflowText::tr("Entries listed"),
                 WorkflowText::tr("%L1 of %L2").arg(entries.size()).arg(provenance.head.number)},
                {WorkflowText::tr("Only with the words"), filter.text},
                {WorkflowText::tr("Only from"), filter.from.toString(Qt::ISODate)},
                {WorkflowText::tr("Only up to"), filter.to.toString(Qt::ISODate)},
                {WorkflowText::tr("Only by"), filter.operatorName},
                {WorkflowText::tr("Only the action"), filter.action},
                {WorkflowText::tr("Only the subject"), filter.subject},
                {WorkflowText::tr("Only the mark"), filter.mark},
                {WorkflowText::tr("Only the investigation"), filter.investigation}});
    QList<QStringList> rows;
    for (const AuditEntry& entry : entries)
        rows.append({QString::number(entry.number), utcText(entry.time),
                     QStringLiteral("%1\n%2@%3").arg(entry.operatorName, entry.account, entry.host),
                     describe(entry), toHex(entry.hash).left(16)});
    flow.table({{WorkflowText::tr("No."), 13},
                {WorkflowText::tr("Time (UTC)"), 22},
                {WorkflowText::tr("Operator, account"), 38},
                {WorkflowText::tr("What was done"), 74},
                {WorkflowText::tr("Hash begins"), 30, {.points = 7.5, .monospaced = true}}},
               rows);
    flow.paragraph(Provenance::limits(), {.points = 8});
    return asText(flow.finish(job)).toByteArray();
}

} // namespace

HistoryExport exportHistory(Case& source, const HistoryFilter& filter, const QString& path,
                            Overwrite overwrite, const Job& job, int limit) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != u"csv" && ending != u"pdf")
        fail(at(path, WorkflowText::tr("the history is written as .csv or .pdf; give one of those endings")));
    checkOutput(source, path, overwrite);
    const Provenance provenance(source);
    std::vector<AuditEntry> entries = findHistory(source, filter, job, limit, provenance.head.number + 1);
    std::ranges::reverse(entries);
    if (ending == u"pdf" && entries.size() > mostPrintedEntries)
        fail(at(path, WorkflowText::tr(
                          "%L1 entries are too many for a PDF, which takes %L2; filter them, or write CSV")
                          .arg(entries.size())
                          .arg(mostPrintedEntries)));
    const QByteArray content =
        ending == u"csv" ? historyAsCsv(entries) : historyAsPdf(entries, filter, provenance, job);
    return {std::ssize(entries),
            writeDocument(source, path, asBytes(content), overwrite,
                          {.action = {},
                           .facts = {{"document", "history"}, {"entries", qint64{std::ssize(entries)}}}})};
}

} // namespace whorl
