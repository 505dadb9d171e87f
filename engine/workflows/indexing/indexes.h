#pragma once

#include "engine/core/job.h"
#include "engine/indexing/index_settings.h"
#include "engine/indexing/retrieval_reason.h"
#include "engine/storage/searches.h"
#include "engine/workflows/print.h"

namespace whorl {

/// One of a case's indexes, as it stands.
struct IndexSummary {
    /// Of the buckets that hold any minutia.
    struct Buckets {
        std::int64_t used = 0;
        /// The sizes of the median bucket, of that at nine tenths and at 99 hundredths, and of the largest.
        std::array<std::int64_t, 4> sizes{};
    };

    IndexSettings settings;
    std::int64_t prints = 0;
    std::int64_t bytes = 0;
    /// For hashing.
    std::optional<Buckets> buckets = {};
};

/// Builds the index with these settings, unless the case has just that one; searches and enrolments use them
/// from then on.
IndexSummary buildIndex(Case& target, const IndexSettings& settings, const Job& job);
/// The settings of the indexes that the case has.
std::vector<IndexSettings> listIndexes(const Case& source);
/// A search that needs it builds it again, with the default settings.
void removeIndex(Case& target, IndexMethod method);

/// Takes the latest enrolments and removals into the case's indexes, and builds the default one once the
/// gallery is large. A search does whatever this has not.
void updateIndexes(Case& target, const Job& job);
/// The same, and first drops what is damaged.
void repairIndexes(Case& target, const Job& job);

/// What an index, named as Retrieval::index names it, sees in a known print today. Nothing if the index or
/// the print has gone. `query` is as it was searched: mirrored if the match is.
std::optional<RetrievalReason> explainRetrieval(const Case& source, const QString& key, const Print& query,
                                                SampleId known);

/// "the default index", "reference codes" or "hashing"; for a key that names none, "no index".
QString indexName(const QString& key);
/// Such as "Penetration 10%, by hashing".
QString retrievalText(const SavedSearch& search);
QString reasonText(const RetrievalReason& reason);
QString indexSettingsText(const IndexSettings& settings);
QStringList indexSummaryLines(const IndexSummary& summary);
/// With the other methods' settings at their defaults.
IndexSettings settingsThatApply(const IndexSettings& settings);
QJsonObject indexSettingsToJson(const IndexSettings& settings);

bool showsPores(double ppi);
/// For IndexedPrint::pores; none under 1000 ppi.
std::vector<Point> poresOf(const Print& print);

} // namespace whorl
