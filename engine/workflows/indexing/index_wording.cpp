#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/text.h"

#include <QLocale>

namespace whorl {

QString indexName(const QString& key) {
    const std::optional<IndexMethod> method = indexMethodOf(key.toStdString());
    return !method                          ? WorkflowText::tr("no index")
           : method == IndexMethod::Cells   ? WorkflowText::tr("the default index")
           : method == IndexMethod::Hashing ? WorkflowText::tr("hashing")
                                            : WorkflowText::tr("reference codes");
}

QString retrievalText(const SavedSearch& search) {
    const double share = 100.0 * search.compared / std::max<std::int64_t>(search.gallerySize, 1);
    const QString text = WorkflowText::tr("Penetration %1%, with %2")
                             .arg(QLocale().toString(share, 'g', 3), indexName(search.retrieval.index));
    return search.retrieval.radius
               ? WorkflowText::tr("%1 within distance %2").arg(text).arg(*search.retrieval.radius)
               : text;
}

QString reasonText(const RetrievalReason& reason) {
    if (const auto* cells = std::get_if<CellsReason>(&reason))
        return WorkflowText::tr(
                   "Retrieved because %1 of its %2 indexed minutiae are like the query's, and %3 of those "
                   "agree on a turn and shift.")
            .arg(cells->met)
            .arg(cells->minutiae)
            .arg(cells->agreeing);
    if (const auto* codes = std::get_if<CodesReason>(&reason))
        return WorkflowText::tr(
                   "Retrieved because only %1 of its %2 symbols differ from the query's. The query's code is "
                   "above, the candidate's below.")
            .arg(codes->distance)
            .arg(codes->symbols.size());
    const auto& buckets = std::get<BucketsReason>(reason);
    return WorkflowText::tr(
               "Retrieved because %1 of the query's minutiae found a near one in their buckets. Each bar is "
               "a table's buckets hit.")
        .arg(buckets.voting);
}

QString indexSettingsText(const IndexSettings& settings) {
    if (settings.method == IndexMethod::Cells)
        return WorkflowText::tr("The default index");
    if (settings.method == IndexMethod::Hashing)
        return (settings.whiten
                    ? WorkflowText::tr("Hashing: %1 tables, %2 hashes a key, width %L3")
                    : WorkflowText::tr("Hashing: %1 tables, %2 hashes a key, width %L3, unwhitened"))
            .arg(settings.tables)
            .arg(settings.hashes)
            .arg(settings.width);
    const QString text =
        (settings.choice == ReferenceChoice::ConvexHull
             ? WorkflowText::tr("Reference codes: %1 references from the convex hull, base %2")
             : WorkflowText::tr("Reference codes: %1 references by variance, base %2"))
            .arg(settings.references)
            .arg(settings.base);
    return settings.radius ? WorkflowText::tr("%1, within distance %2").arg(text).arg(*settings.radius)
                           : text;
}

QStringList indexSummaryLines(const IndexSummary& summary) {
    const IndexSettings& settings = summary.settings;
    QStringList lines{indexSettingsText(settings), WorkflowText::tr("Prints: %L1, in %2")
                                                       .arg(summary.prints)
                                                       .arg(QLocale().formattedDataSize(summary.bytes))};
    if (settings.radius)
        lines << WorkflowText::tr("Hamming bound: %L1 codes")
                     .arg(hammingBound(settings.references, settings.base, *settings.radius), 0, 'g', 4);
    if (summary.buckets)
        lines << WorkflowText::tr(
                     "Buckets in use: %L1. Minutiae in one: %L2 at the median, %L3 at 90%, %L4 at 99%, "
                     "and at most %L5")
                     .arg(summary.buckets->used)
                     .arg(summary.buckets->sizes[0])
                     .arg(summary.buckets->sizes[1])
                     .arg(summary.buckets->sizes[2])
                     .arg(summary.buckets->sizes[3]);
    return lines;
}

} // namespace whorl
