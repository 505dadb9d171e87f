#include "engine/workflows/indexing/case_gallery.h"

#include "engine/storage/templates.h"
#include "engine/workflows/internal/template_rebuild.h"
#include "engine/workflows/template_update.h"

#include <numeric>

namespace whorl {

void CaseGallery::prepare(Case& source, const SearchOptions& options, const Job& job) {
    if (revision_ != galleryRevision(source))
        catchUp(source, job);
    const std::optional<IndexMethod> method = indexMethodOf(options.index.toStdString());
    const PositionCounts onFile = counts(0);
    const bool needed = method && !options.elimination &&
                        (method != IndexMethod::Cells || options.penetration ||
                         std::reduce(onFile.begin(), onFile.end()) > quicklyScreened);
    if (!needed || (index_ && index_->settings.method == method))
        return;
    index_.reset();
    CaseIndex opened = openCaseIndex(source, *method, {}, rebuilt_, job);
    // Another program may change a roll meanwhile, and a cancelled run leaves blocks half done.
    const std::optional<Sha256> revision = std::exchange(revision_, std::nullopt);
    completeBlocks(source, blocks_, &opened, rebuilt_, job);
    revision_ = revision;
    index_ = std::move(opened);
}

void CaseGallery::catchUp(Case& source, const Job& job) {
    revision_.reset();
    index_.reset();
    rebuilt_.clear();
    if (source.readOnly()) {
        std::mutex caseLock;
        warnings_ = rebuildTemplates(
            source, caseLock, outdatedSamples(source, templateVersion), job, [&](RebuiltTemplate&& rebuilt) {
                rebuilt_.emplace(rebuilt.sample.id, std::move(rebuilt.printTemplate));
            });
    } else {
        warnings_ = updateTemplates(source, job);
    }

    const Sha256 revision = galleryRevision(source);
    std::vector<GalleryBlock> blocks;
    for (const std::int64_t number : blockNumbers(source)) {
        const auto held = std::ranges::lower_bound(blocks_, number, {}, &GalleryBlock::number);
        blocks.push_back(held != blocks_.end() && held->number == number ? std::move(*held)
                                                                         : GalleryBlock{.number = number});
    }
    blocks_ = std::move(blocks);
    completeBlocks(source, blocks_, nullptr, rebuilt_, job);
    keptBytes_ = 0;
    counts_.clear();
    for (const GalleryBlock& block : blocks_) {
        for (const RollEntry& entry : block.roll)
            ++counts_[entry.eliminationIn][codeOf(entry.position)];
        for (const GalleryBlock::Screening& screening : block.screenings)
            keptBytes_ += screening.size;
    }
    revision_ = revision;
}

CaseGallery::PositionCounts CaseGallery::counts(InvestigationId eliminationIn) const {
    const auto found = counts_.find(eliminationIn);
    return found != counts_.end() ? found->second : PositionCounts{};
}

std::pair<const GalleryBlock*, std::size_t> CaseGallery::placeOf(SampleId sample) const {
    const auto block = std::ranges::lower_bound(blocks_, sample / samplesPerBlock, {}, &GalleryBlock::number);
    if (block == blocks_.end())
        return {};
    const auto entry = std::ranges::lower_bound(block->roll, sample, {}, &RollEntry::sample);
    if (entry == block->roll.end() || entry->sample != sample)
        return {};
    return {&*block, entry - block->roll.begin()};
}

const RollEntry* CaseGallery::find(SampleId sample) const {
    const auto [block, entry] = placeOf(sample);
    return block ? &block->roll[entry] : nullptr;
}

std::vector<GalleryBlock::Screening>
CaseGallery::screenings(const Case& source, std::span<const std::size_t> samples, bool keep) const {
    // With the default index this leaves a million rolled prints under 6 GB. Any more are read each time.
    constexpr std::size_t mostKeptBytes = 4'000'000'000;
    constexpr std::size_t largestRecord = 5000;
    struct Read {
        std::size_t index, start;
        GalleryBlock::Screening* kept;
    };
    std::vector<GalleryBlock::Screening> records(samples.size());
    std::vector<Read> reads;
    const auto buffer = std::make_shared<Bytes>();
    std::optional<Snapshot> snapshot;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const auto sample = static_cast<SampleId>(samples[i]);
        const auto [block, entry] = placeOf(sample);
        if (block)
            records[i] = block->screenings[entry];
        if (!block || records[i].bytes)
            continue;
        if (!snapshot) {
            snapshot.emplace(source);
            buffer->reserve((samples.size() - i) * largestRecord);
        }
        const std::size_t start = buffer->size();
        if (const auto rebuilt = rebuilt_.find(sample); rebuilt != rebuilt_.end())
            buffer->insert(buffer->end(), rebuilt->second.screening.begin(), rebuilt->second.screening.end());
        else if (!appendScreening(source, sample, templateVersion, *buffer))
            continue;
        records[i].size = buffer->size() - start;
        reads.push_back({i, start, &block->screenings[entry]});
    }

    keep = keep && keptBytes_ + buffer->size() <= mostKeptBytes;
    if (keep) {
        buffer->shrink_to_fit();
        keptBytes_ += buffer->size();
    }
    for (const auto& [index, start, kept] : reads) {
        records[index].bytes = {buffer, buffer->data() + start};
        if (keep)
            *kept = records[index];
    }
    return records;
}

std::optional<Bytes> CaseGallery::detail(const Case& source, SampleId sample) const {
    const auto rebuilt = rebuilt_.find(sample);
    return rebuilt != rebuilt_.end() ? rebuilt->second.detail
                                     : templateDetail(source, sample, templateVersion);
}

} // namespace whorl
