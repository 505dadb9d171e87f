#include "engine/workflows/indexing/indexes.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/audit.h"
#include "engine/workflows/extract.h"
#include "engine/workflows/indexing/case_gallery.h"
#include "engine/workflows/template_update.h"

namespace whorl {
namespace {

/// A few at a time, so that memory does not grow with the gallery.
void forEachCompleted(Case& target, const std::vector<std::int64_t>& numbers, const CaseIndex& index,
                      const Job& job, const std::function<void(const BlockCodes&)>& visit) {
    constexpr std::size_t atOnce = 128;
    for (std::size_t first = 0; first < numbers.size(); first += atOnce) {
        job.report(static_cast<std::int64_t>(first), std::ssize(numbers));
        std::vector<GalleryBlock> blocks;
        for (const std::int64_t number :
             std::span(numbers).subspan(first, std::min(atOnce, numbers.size() - first)))
            blocks.push_back({.number = number});
        completeBlocks(target, blocks, &index, {}, job, Progress::Silent);
        for (const GalleryBlock& block : blocks)
            visit(block.codes.at(index.settings.method));
    }
}

IndexSummary::Buckets summariseBuckets(const Grid<std::size_t>& buckets) {
    std::vector<std::int64_t> sizes;
    std::ranges::copy_if(buckets.cells(), std::back_inserter(sizes),
                         [](std::size_t size) { return size > 0; });
    if (sizes.empty())
        return {};
    std::ranges::sort(sizes);
    const auto at = [&](std::size_t percent) { return sizes[(sizes.size() - 1) * percent / 100]; };
    return {std::ssize(sizes), {at(50), at(90), at(99), at(100)}};
}

} // namespace

IndexSummary buildIndex(Case& target, const IndexSettings& settings, const Job& job) {
    target.requireWritable();
    updateTemplates(target, job);
    const CaseIndex index = openCaseIndex(target, settings.method, settingsThatApply(settings), {}, job);
    IndexSummary summary{index.settings};
    Grid<std::size_t> buckets;
    forEachCompleted(target, blockNumbers(target), index, job, [&](const BlockCodes& block) {
        summary.bytes += std::ssize(block.stored.bytes);
        for (const ByteView code : block.codes)
            if (!code.empty()) {
                ++summary.prints;
                if (settings.method == IndexMethod::Hashing)
                    countInBuckets(settings, code, buckets);
            }
    });
    if (settings.method == IndexMethod::Hashing)
        summary.buckets = summariseBuckets(buckets);
    return summary;
}

std::vector<IndexSettings> listIndexes(const Case& source) {
    std::vector<IndexSettings> all;
    for (const IndexMethod method : indexMethods)
        if (const auto settings = storedIndexSettings(source, method))
            all.push_back(*settings);
    return all;
}

void removeIndex(Case& target, IndexMethod method) {
    Transaction transaction(target);
    if (!storedIndexSettings(target, method))
        return;
    dropIndex(transaction, static_cast<int>(method));
    appendAudit(transaction,
                {.action = audit_action::removeIndex, .facts = {{"method", indexKey(method).data()}}});
    transaction.commit();
}

void updateIndexes(Case& target, const Job& job) {
    // Outdated templates would be left out, and a search makes them again first.
    if (target.readOnly() || countOutdatedTemplates(target) > 0)
        return;
    const bool large = nextBlock(target, quicklyScreened / samplesPerBlock + 1).has_value();
    for (const IndexMethod method : indexMethods)
        if (storedIndexSettings(target, method) || (method == IndexMethod::Cells && large)) {
            const CaseIndex index = openCaseIndex(target, method, {}, {}, job);
            forEachCompleted(target, staleBlockNumbers(target, index), index, job, [](const BlockCodes&) {});
        }
}

void repairIndexes(Case& target, const Job& job) {
    if (const std::vector<std::int64_t> damaged = damagedBlockNumbers(target, job); !damaged.empty()) {
        Transaction transaction(target);
        for (const std::int64_t number : damaged)
            dropBlock(transaction, number);
        transaction.commit();
    }
    updateIndexes(target, job);
}

std::optional<RetrievalReason> explainRetrieval(const Case& source, const QString& key, const Print& query,
                                                SampleId known) {
    const std::optional<IndexMethod> method = indexMethodOf(key.toStdString());
    const std::optional<CaseIndex> index = method ? readCaseIndex(source, *method) : std::nullopt;
    std::mutex caseLock;
    const TemplateOverlay none;
    const auto print =
        index ? TemplateReader{source, caseLock, none}.indexedPrint(known, *method) : std::nullopt;
    if (!print)
        return std::nullopt;
    const IndexedPrint own{makeTemplate(query.features),
                           method == IndexMethod::Hashing ? poresOf(query) : std::vector<Point>()};
    return naming(source.path(),
                  [&] { return index->rules->prepare(own)->explain(index->rules->code(*print)); });
}

IndexSettings settingsThatApply(const IndexSettings& settings) {
    const IndexSettings usual{.method = settings.method};
    const IndexSettings& codes = settings.method == IndexMethod::ReferenceCodes ? settings : usual;
    const IndexSettings& hashing = settings.method == IndexMethod::Hashing ? settings : usual;
    return {settings.method, codes.references, codes.base,    codes.choice,  codes.radius,
            hashing.tables,  hashing.hashes,   hashing.width, hashing.whiten};
}

QJsonObject indexSettingsToJson(const IndexSettings& settings) {
    QJsonObject json{{"method", indexKey(settings.method).data()}};
    if (settings.method == IndexMethod::ReferenceCodes) {
        json.insert("references", settings.references);
        json.insert("base", settings.base);
        json.insert("choice", settings.choice == ReferenceChoice::ConvexHull ? "hull" : "variance");
        json.insert("radius", settings.radius ? QJsonValue(*settings.radius) : QJsonValue());
    } else if (settings.method == IndexMethod::Hashing) {
        json.insert("tables", settings.tables);
        json.insert("hashes", settings.hashes);
        json.insert("width", settings.width);
        json.insert("whiten", settings.whiten);
    }
    return json;
}

bool showsPores(double ppi) {
    return ppi >= minPorePpi;
}

std::vector<Point> poresOf(const Print& print) {
    std::vector<Point> places;
    if (showsPores(print.ppi))
        for (const Pore& pore : analysePrint(print).detail.pores)
            places.push_back(pore.position);
    return places;
}

} // namespace whorl
