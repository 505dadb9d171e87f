#include "engine/workflows/indexing/gallery_blocks.h"

#include "engine/core/packed.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/storage/templates.h"
#include "engine/workflows/internal/pipeline.h"

#include <QRandomGenerator>

#include <deque>

// A stored roll is a random number, then each entry's sample, subject, investigation and position. Stored
// codes are their index's hash, then each entry's sample, the size of its code, and the code.
namespace whorl {
namespace {

Sha256 rollBasis() {
    static const Sha256 basis = sha256(asBytes("roll " + QByteArray::number(templateVersion)));
    return basis;
}

Sha256 codesBasis(const BlockStamp& roll, const CaseIndex& index) {
    Sha256Stream stream;
    stream.add(roll.hash);
    stream.add(index.hash);
    return stream.finish();
}

std::vector<RollEntry> rollFromRows(const Case& source, std::int64_t block, const TemplateOverlay& overlay) {
    std::vector<RollEntry> roll;
    forEachRollRow(source, block, [&](const RollEntry& entry, int version) {
        if (version == templateVersion || overlay.contains(entry.sample))
            roll.push_back(entry);
    });
    return roll;
}

StoredBlock packRoll(const std::vector<RollEntry>& roll) {
    // No two rolls have one hash, even of the same prints: their templates may have been made again.
    Bytes bytes;
    pack(bytes, QRandomGenerator::global()->generate64());
    for (const RollEntry& entry : roll) {
        pack(bytes, entry.sample);
        pack(bytes, entry.subject);
        pack(bytes, entry.eliminationIn);
        pack(bytes, entry.position);
    }
    return {{rollBasis(), sha256(bytes)}, std::move(bytes)};
}

/// Nothing if it cannot be this block's.
std::optional<std::vector<RollEntry>> unpackRoll(ByteView bytes, std::int64_t block) {
    constexpr std::size_t entryBytes = 3 * sizeof(std::int64_t) + sizeof(Position);
    if (bytes.size() % entryBytes != sizeof(std::uint64_t))
        return std::nullopt;
    std::vector<RollEntry> roll;
    for (unpack<std::uint64_t>(bytes); !bytes.empty();) {
        const RollEntry entry{unpack<SampleId>(bytes), unpack<SubjectId>(bytes),
                              unpack<InvestigationId>(bytes), unpack<Position>(bytes)};
        if (entry.sample / samplesPerBlock != block ||
            entry.sample <= (roll.empty() ? 0 : roll.back().sample) || entry.position < Position::Unknown ||
            !isFingerprint(entry.position))
            return std::nullopt;
        roll.push_back(entry);
    }
    return roll;
}

/// Lays the stored codes beside the roll. An entry that they lack, or all if they are another index's, is
/// empty.
std::vector<ByteView> alignCodes(ByteView bytes, const CaseIndex& index, const std::vector<RollEntry>& roll) {
    std::vector<ByteView> codes(roll.size());
    if (bytes.empty() || unpack<Sha256>(bytes) != index.hash)
        return codes;
    for (auto entry = roll.begin(); !bytes.empty();) {
        const auto sample = unpack<SampleId>(bytes);
        const ByteView code = unpackBytes(bytes, unpack<std::uint32_t>(bytes));
        entry = std::find_if(entry, roll.end(), [&](const RollEntry& one) { return one.sample >= sample; });
        if (entry != roll.end() && entry->sample == sample && entry->eliminationIn == 0)
            codes[entry - roll.begin()] = code;
    }
    return codes;
}

/// Completes some blocks from one state of the case.
class BlockRun {
public:
    BlockRun(const TemplateReader& reader, const CaseIndex* index, const Job& job)
        : reader_(reader), index_(index), job_(job), rolls_(blockStamps(reader.source, rollMethod)) {
        if (index)
            codes_ = blockStamps(reader.source, static_cast<int>(index->settings.method));
    }

    void complete(GalleryBlock& block) {
        job_.throwIfCancelled();
        completeRoll(block);
        if (index_)
            completeCodes(block);
    }

    bool madeAny() const { return !made_.empty(); }
    void store(Transaction& transaction) const {
        for (const auto& [method, number, stored] : made_)
            storeBlock(transaction, method, number, *stored);
    }

private:
    std::optional<StoredBlock> readWhole(int method, std::int64_t number) const {
        std::unique_lock lock(reader_.caseLock);
        std::optional<StoredBlock> stored = readBlock(reader_.source, method, number);
        lock.unlock();
        return stored && stored->isWhole() ? std::move(stored) : std::nullopt;
    }

    void completeRoll(GalleryBlock& block) {
        const auto stamp = rolls_.find(block.number);
        const bool usable =
            stamp != rolls_.end() && stamp->second.basis == rollBasis() && reader_.overlay.empty();
        if (usable && stamp->second == block.rollStamp)
            return;
        block = {.number = block.number};
        const auto stored = usable ? readWhole(rollMethod, block.number) : std::nullopt;
        if (auto roll = stored ? unpackRoll(stored->bytes, block.number) : std::nullopt) {
            block.rollStamp = stored->stamp;
            block.roll = std::move(*roll);
        } else {
            const std::lock_guard lock(reader_.caseLock);
            block.roll = rollFromRows(reader_.source, block.number, reader_.overlay);
            const StoredBlock& made = madeRolls_.emplace_back(packRoll(block.roll));
            block.rollStamp = made.stamp;
            made_.emplace_back(rollMethod, block.number, &made);
        }
        block.screenings.resize(block.roll.size());
    }

    void completeCodes(GalleryBlock& block) {
        const IndexMethod method = index_->settings.method;
        const Sha256 basis = codesBasis(block.rollStamp, *index_);
        BlockCodes& own = block.codes[method];
        const auto stamp = codes_.find(block.number);
        if (own.stored.stamp.basis == basis &&
            (reader_.source.readOnly() || (stamp != codes_.end() && stamp->second == own.stored.stamp)))
            return;
        // Put in place only when complete, since the work may be cancelled.
        own = {};
        BlockCodes next{readWhole(static_cast<int>(method), block.number).value_or(StoredBlock())};
        const bool behind = next.stored.stamp.basis != basis;
        naming(reader_.source.path(), [&] {
            if (behind)
                next.stored =
                    extendedCodes(block.roll, alignCodes(next.stored.bytes, *index_, block.roll), basis);
            next.codes = alignCodes(next.stored.bytes, *index_, block.roll);
        });
        own = std::move(next);
        const std::lock_guard lock(reader_.caseLock);
        if (behind)
            made_.emplace_back(static_cast<int>(method), block.number, &own.stored);
    }

    StoredBlock extendedCodes(const std::vector<RollEntry>& roll, const std::vector<ByteView>& held,
                              const Sha256& basis) const {
        std::vector<Bytes> made(roll.size());
        runTogether(roll.size(), [&](std::size_t entry) {
            job_.throwIfCancelled();
            if (held[entry].empty() && roll[entry].eliminationIn == 0)
                if (const auto print = reader_.indexedPrint(roll[entry].sample, index_->settings.method))
                    made[entry] = index_->rules->code(*print);
        });
        Bytes bytes;
        pack(bytes, index_->hash);
        for (std::size_t entry = 0; entry < roll.size(); ++entry) {
            const ByteView code = held[entry].empty() ? ByteView(made[entry]) : held[entry];
            pack(bytes, roll[entry].sample);
            pack(bytes, static_cast<std::uint32_t>(code.size()));
            packAll(bytes, code);
        }
        bytes.shrink_to_fit();
        return {{basis, sha256(bytes)}, std::move(bytes)};
    }

    const TemplateReader& reader_;
    const CaseIndex* index_;
    const Job& job_;
    std::map<std::int64_t, BlockStamp> rolls_, codes_;
    std::deque<StoredBlock> madeRolls_;
    std::vector<std::tuple<int, std::int64_t, const StoredBlock*>> made_;
};

} // namespace

std::vector<std::int64_t> staleBlockNumbers(const Case& source, const CaseIndex& index) {
    const Snapshot snapshot(source);
    auto rolls = blockStamps(source, rollMethod);
    auto codes = blockStamps(source, static_cast<int>(index.settings.method));
    std::vector<std::int64_t> numbers = blockNumbers(source);
    std::erase_if(numbers, [&](std::int64_t number) {
        return rolls[number].basis == rollBasis() && codes[number].basis == codesBasis(rolls[number], index);
    });
    return numbers;
}

void completeBlocks(Case& target, std::span<GalleryBlock> blocks, const CaseIndex* index,
                    const TemplateOverlay& overlay, const Job& job, Progress progress) {
    // Between runs other programs get their turn, and what is done is kept.
    constexpr std::size_t blocksPerRun = 256;
    std::mutex caseLock;
    const TemplateReader reader{target, caseLock, overlay};
    for (std::size_t first = 0; first < blocks.size(); first += blocksPerRun) {
        const auto some = blocks.subspan(first, std::min(blocksPerRun, blocks.size() - first));
        if (progress == Progress::Report)
            job.report(static_cast<std::int64_t>(first), std::ssize(blocks));
        std::optional<Snapshot> snapshot(std::in_place, target);
        const Sha256 revision = galleryRevision(target);
        BlockRun run(reader, index, job);
        runTogether(some.size(), [&](std::size_t i) { run.complete(some[i]); });
        snapshot.reset();
        if (!run.madeAny() || target.readOnly())
            continue;
        Transaction transaction(target);
        // Else a print that was removed meanwhile would come back.
        if (galleryRevision(target) == revision) {
            run.store(transaction);
            transaction.commit();
        }
    }
}

std::vector<std::int64_t> damagedBlockNumbers(const Case& source, const Job& job) {
    const Snapshot snapshot(source);
    const auto isDamaged = [&](int method, std::int64_t number) {
        const auto stored = readBlock(source, method, number);
        return stored && (!stored->isWhole() ||
                          (method == rollMethod && stored->stamp.basis == rollBasis() &&
                           unpackRoll(stored->bytes, number) != rollFromRows(source, number, {})));
    };
    std::vector<std::int64_t> numbers = blockNumbers(source);
    std::erase_if(numbers, [&](std::int64_t number) {
        job.throwIfCancelled();
        return !isDamaged(rollMethod, number) && std::ranges::none_of(indexMethods, [&](IndexMethod method) {
            return isDamaged(static_cast<int>(method), number);
        });
    });
    return numbers;
}

} // namespace whorl
