#pragma once

#include "engine/workflows/indexing/case_index.h"

namespace whorl {

/// One index's codes for the prints on a block's roll.
struct BlockCodes {
    StoredBlock stored = {};
    /// Into `stored`, for each entry of the roll; empty for an elimination print, which no index holds.
    std::vector<ByteView> codes = {};
};

/// One block of a gallery in memory.
struct GalleryBlock {
    /// A template's screening record, once a search has read and kept it.
    struct Screening {
        std::shared_ptr<const std::uint8_t> bytes;
        std::size_t size = 0;
    };

    std::int64_t number = 0;
    BlockStamp rollStamp = {};
    std::vector<RollEntry> roll = {};
    std::map<IndexMethod, BlockCodes> codes = {};
    /// For each entry of the roll. Guarded by the lock on the case.
    mutable std::vector<Screening> screenings = {};
};

/// The blocks whose stored roll, or codes in `index`, are missing or behind.
std::vector<std::int64_t> staleBlockNumbers(const Case& source, const CaseIndex& index);

enum class Progress : std::uint8_t { Report, Silent };

/// Gives each block its roll, and its codes in `index` if there is one. What it holds already is kept if the
/// case still has the same. What the case lacks, or has damaged or behind, is made from the templates, and
/// stored if the case can be written.
void completeBlocks(Case& target, std::span<GalleryBlock> blocks, const CaseIndex* index,
                    const TemplateOverlay& overlay, const Job& job, Progress progress = Progress::Report);

/// The blocks whose stored roll or codes have been damaged, or whose roll is not what the samples give.
std::vector<std::int64_t> damagedBlockNumbers(const Case& source, const Job& job);

} // namespace whorl
