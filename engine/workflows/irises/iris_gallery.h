#pragma once

#include "engine/iris/colour_index.h"
#include "engine/iris/texture/iris_texture.h"
#include "engine/storage/irises/irises.h"
#include "engine/workflows/irises/iris_references.h"

#include <map>
#include <mutex>

namespace whorl {

/// A case's known irises in memory. What only some searches need is made when first asked for, and then kept.
/// Any number of threads may use it.
class IrisGallery {
public:
    /// The irises that one search may list, and their colours.
    struct Selection {
        std::vector<std::size_t> entries;
        std::vector<std::size_t> grey;
        /// The index's places are those of `coloured`.
        std::vector<std::size_t> coloured;
        std::unique_ptr<ColourIndex> colours;
    };

    /// Encodes the irises that need it first: in the case, or in memory if that is read-only.
    IrisGallery(Case& source, const Job& job);

    bool isCurrent(const Case& source) const;
    /// About irises that had to be left out.
    const QStringList& warnings() const { return warnings_; }

    const KnownIris& entry(std::size_t index) const { return entries_[index]; }
    const KnownCode& code(std::size_t index) const { return codes_[index]; }
    const IrisOutline& outline(std::size_t index) const { return outlines_[index]; }
    std::vector<std::size_t> entriesOf(SubjectId subject) const;

    /// Those that may show the eye `wanted`, on file or for elimination in an investigation.
    const Selection& select(InvestigationId eliminationIn, Position wanted) const;
    const IrisReferences& references(const Job& job) const;
    /// Made from the original, which is read under `caseLock`. Null if the iris has been removed meanwhile.
    const IrisTexture* texture(std::size_t index, IrisMethod method, const Case& source,
                               std::mutex& caseLock) const;

private:
    template <class Value>
    struct MadeOnce {
        std::mutex making;
        std::optional<Value> value;
    };
    template <class Key, class Value, class Make>
    const Value& madeOnce(std::map<Key, MadeOnce<Value>>& held, const Key& key, Make make) const;

    std::vector<KnownIris> entries_;
    std::vector<KnownCode> codes_;
    std::vector<IrisOutline> outlines_;
    std::multimap<SubjectId, std::size_t> bySubject_;
    QStringList warnings_;
    Sha256 revision_{};

    mutable std::mutex finding_;
    mutable std::map<std::pair<InvestigationId, Position>, MadeOnce<Selection>> selections_;
    mutable std::map<std::pair<std::size_t, IrisMethod>, MadeOnce<std::optional<IrisTexture>>> textures_;
    mutable MadeOnce<IrisReferences> references_;
};

} // namespace whorl
