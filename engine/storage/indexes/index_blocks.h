#pragma once

#include "engine/core/position.h"
#include "engine/storage/case.h"
#include "engine/storage/ids.h"
#include "engine/storage/sha256.h"

#include <functional>
#include <map>

// The gallery is kept in blocks of consecutive sample numbers, so that a large one is read in a few thousand
// rows, and a change touches one. A block has a roll of its known prints, and their codes in each index.
namespace whorl {

inline constexpr int samplesPerBlock = 256;
/// Takes the place of an index's number for the rolls.
inline constexpr int rollMethod = 0;

/// Makes every change to a known print on this connection drop what its block no longer describes: the roll,
/// and the codes too if a template has gone.
void watchGallery(Database& database);

struct RollEntry {
    SampleId sample = 0;
    SubjectId subject = 0;
    /// 0 for a subject on file.
    InvestigationId eliminationIn = 0;
    Position position = Position::Unknown;

    bool operator==(const RollEntry&) const = default;
};

/// The block's known fingerprints that have a template, in order.
void forEachRollRow(const Case& source, std::int64_t block,
                    const std::function<void(const RollEntry&, int templateVersion)>& visit);
/// The first block from this one on that has a sample.
std::optional<std::int64_t> nextBlock(const Case& source, std::int64_t from);
/// All that have one.
std::vector<std::int64_t> blockNumbers(const Case& source);
/// With the fingers of plain impressions, in order.
std::vector<SampleId> sampleIdsOfSubject(const Case& source, SubjectId subject);

struct BlockStamp {
    /// A hash of what the block was made from.
    Sha256 basis{};
    Sha256 hash{};

    bool operator==(const BlockStamp&) const = default;
};

struct StoredBlock {
    BlockStamp stamp = {};
    Bytes bytes = {};

    bool isWhole() const { return sha256(bytes) == stamp.hash; }
};

/// By block.
std::map<std::int64_t, BlockStamp> blockStamps(const Case& source, int method);
std::optional<StoredBlock> readBlock(const Case& source, int method, std::int64_t block);
void storeBlock(Transaction& transaction, int method, std::int64_t block, const StoredBlock& stored);
/// Its roll and all its codes.
void dropBlock(Transaction& transaction, std::int64_t block);

struct StoredIndex {
    QString settings = {};
    /// How many of the gallery's prints its rules were learned from.
    std::int64_t trainedOn = 0;
    /// Of the settings, the rules and the versions that made them.
    Sha256 hash{};
    Bytes rules = {};
};

std::optional<StoredIndex> readIndex(const Case& source, int method);
void storeIndex(Transaction& transaction, int method, const StoredIndex& stored);
/// With its blocks.
void dropIndex(Transaction& transaction, int method);

} // namespace whorl
