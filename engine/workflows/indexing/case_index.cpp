#include "engine/workflows/indexing/case_index.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/storage/audit.h"
#include "engine/storage/templates.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/stored_print.h"

#include <QJsonDocument>

namespace whorl {
namespace {

IndexSettings settingsFromText(const QString& text, IndexMethod method) {
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    IndexSettings settings{.method = method};
    settings.references = json["references"].toInt(settings.references);
    settings.base = json["base"].toInt(settings.base);
    if (json["choice"] == u"hull"_qs)
        settings.choice = ReferenceChoice::ConvexHull;
    if (json["radius"].isDouble())
        settings.radius = json["radius"].toInt();
    settings.tables = json["tables"].toInt(settings.tables);
    settings.hashes = json["hashes"].toInt(settings.hashes);
    settings.width = static_cast<float>(json["width"].toDouble(settings.width));
    settings.whiten = json["whiten"].toBool(settings.whiten);
    return areIndexSettingsPossible(settings) ? settings : IndexSettings{.method = method};
}

Sha256 hashOfIndex(const StoredIndex& stored) {
    Sha256Stream stream;
    stream.addField(asBytes(QByteArray::number(indexVersion) + ' ' + QByteArray::number(templateVersion)));
    stream.addField(asBytes(stored.settings.toUtf8()));
    stream.addField(stored.rules);
    return stream.finish();
}

/// Prints on file, spread over the whole gallery.
std::vector<SampleId> trainingSamples(const Case& source) {
    const Snapshot snapshot(source);
    const std::vector<std::int64_t> blocks = blockNumbers(source);
    constexpr std::size_t mostBlocks = 40;
    std::vector<SampleId> samples;
    for (std::size_t i = 0; i < blocks.size(); i += blocks.size() / mostBlocks + 1)
        forEachRollRow(source, blocks[i], [&](const RollEntry& entry, int version) {
            if (entry.eliminationIn == 0 && version == templateVersion)
                samples.push_back(entry.sample);
        });
    std::vector<SampleId> spread(std::min(samples.size(), indexTrainingPrints));
    for (std::size_t i = 0; i < spread.size(); ++i)
        spread[i] = samples[i * samples.size() / spread.size()];
    return spread;
}

bool hasOutgrown(const Case& source, const StoredIndex& stored, IndexMethod method) {
    const auto trainedOn = static_cast<std::size_t>(stored.trainedOn);
    return method != IndexMethod::Cells && trainedOn < indexTrainingPrints / 2 &&
           trainingSamples(source).size() >= 2 * std::max<std::size_t>(trainedOn, 10);
}

std::optional<CaseIndex> loadStored(const Case& source, const StoredIndex& stored, IndexMethod method) {
    if (stored.hash != hashOfIndex(stored))
        return std::nullopt;
    const IndexSettings settings = settingsFromText(stored.settings, method);
    return CaseIndex{settings, naming(source.path(), [&] { return loadIndex(settings, stored.rules); }),
                     stored.hash};
}

} // namespace

std::optional<IndexedPrint> TemplateReader::indexedPrint(SampleId sample, IndexMethod method) const {
    std::unique_lock lock(caseLock);
    IndexedPrint print;
    if (const auto rebuilt = overlay.find(sample); rebuilt != overlay.end()) {
        print.printTemplate = rebuilt->second;
    } else if (!appendScreening(source, sample, templateVersion, print.printTemplate.screening)) {
        return std::nullopt;
    } else if (method != IndexMethod::Cells) {
        print.printTemplate.detail = templateDetail(source, sample, templateVersion).value_or(Bytes());
    }
    if (method == IndexMethod::Hashing)
        if (const auto stored = findSample(source, sample);
            stored && stored->hasImage && showsPores(stored->ppi)) {
            const Print whole = loadPrint(source, *stored);
            lock.unlock();
            print.pores = poresOf(whole);
        }
    return print;
}

std::optional<IndexSettings> storedIndexSettings(const Case& source, IndexMethod method) {
    const auto stored = readIndex(source, static_cast<int>(method));
    return stored ? std::optional(settingsFromText(stored->settings, method)) : std::nullopt;
}

std::optional<CaseIndex> readCaseIndex(const Case& source, IndexMethod method) {
    const auto stored = readIndex(source, static_cast<int>(method));
    return stored ? loadStored(source, *stored, method) : std::nullopt;
}

CaseIndex openCaseIndex(Case& target, IndexMethod method, const std::optional<IndexSettings>& wanted,
                        const TemplateOverlay& overlay, const Job& job) {
    const auto held = readIndex(target, static_cast<int>(method));
    const IndexSettings settings =
        wanted.value_or(held ? settingsFromText(held->settings, method) : IndexSettings{.method = method});
    if (auto index = held ? loadStored(target, *held, method) : std::nullopt;
        index && index->settings == settings && !hasOutgrown(target, *held, method))
        return std::move(*index);

    const std::vector<SampleId> samples =
        method == IndexMethod::Cells ? std::vector<SampleId>() : trainingSamples(target);
    std::vector<IndexedPrint> prints;
    std::mutex caseLock;
    for (const SampleId sample : samples) {
        job.throwIfCancelled();
        // Whitening is learned without the pores, so both learn from what reference codes read.
        if (auto print =
                TemplateReader{target, caseLock, overlay}.indexedPrint(sample, IndexMethod::ReferenceCodes))
            prints.push_back(std::move(*print));
    }
    CaseIndex index{settings, naming(target.path(), [&] { return trainIndex(settings, prints); })};
    const QJsonObject json = indexSettingsToJson(settings);
    StoredIndex stored{QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)),
                       std::ssize(samples),
                       {},
                       index.rules->rules()};
    index.hash = stored.hash = hashOfIndex(stored);
    if (!target.readOnly()) {
        Transaction transaction(target);
        storeIndex(transaction, static_cast<int>(method), stored);
        appendAudit(transaction, {.action = audit_action::buildIndex, .facts = json});
        transaction.commit();
    }
    return index;
}

} // namespace whorl
