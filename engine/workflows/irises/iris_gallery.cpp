#include "engine/workflows/irises/iris_gallery.h"

#include "engine/iris/iris_template.h"
#include "engine/storage/templates.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/eye_intake.h"
#include "engine/workflows/irises/iris_probe.h"
#include "engine/workflows/irises/iris_update.h"

#include <tbb/task_arena.h>

namespace whorl {

IrisGallery::IrisGallery(Case& source, const Job& job) {
    std::map<SampleId, std::shared_ptr<const IrisRecord>> rebuilt;
    std::mutex caseLock;
    const std::vector<SampleId> outdated = outdatedIrises(source, irisVersion);
    warnings_ = source.readOnly()
                    ? rebuildIrises(source, caseLock, outdated, job,
                                    [&](RebuiltIris&& iris) { rebuilt[iris.sample.id] = iris.record; })
                    : replaceIrises(source, outdated, job);

    const Snapshot snapshot(source);
    revision_ = galleryRevision(source);
    int unusable = 0;
    forEachKnownIris(source, irisVersion, [&](KnownIris iris, std::optional<ByteView> bytes) {
        job.throwIfCancelled();
        if (const auto held = rebuilt.find(iris.sample); held != rebuilt.end()) {
            bytes = held->second->bytes;
            iris.colour = held->second->colour;
        }
        if (!bytes || bytes->empty()) {
            ++unusable;
            return;
        }
        const IrisTemplate made = naming(source.path(), [&] { return unpackIrisTemplate(*bytes); });
        bySubject_.emplace(iris.subject, entries_.size());
        entries_.push_back(iris);
        codes_.emplace_back(made.code);
        outlines_.push_back(made.outline);
    });
    if (unusable > 0)
        warnings_.append(
            at(source.path(), WorkflowText::tr("enrolled irises that are not searched until their "
                                               "circles are placed by hand: %1")
                                  .arg(unusable)));
}

bool IrisGallery::isCurrent(const Case& source) const {
    return revision_ == galleryRevision(source);
}

std::vector<std::size_t> IrisGallery::entriesOf(SubjectId subject) const {
    std::vector<std::size_t> found;
    for (auto [next, end] = bySubject_.equal_range(subject); next != end; ++next)
        found.push_back(next->second);
    return found;
}

template <class Key, class Value, class Make>
const Value& IrisGallery::madeOnce(std::map<Key, MadeOnce<Value>>& held, const Key& key, Make make) const {
    std::unique_lock finding(finding_);
    MadeOnce<Value>& slot = held[key];
    finding.unlock();
    const std::lock_guard making(slot.making);
    if (!slot.value)
        slot.value.emplace(make());
    return *slot.value;
}

const IrisGallery::Selection& IrisGallery::select(InvestigationId eliminationIn, Position wanted) const {
    return madeOnce(selections_, std::pair(eliminationIn, wanted), [&] {
        Selection selection;
        std::vector<IrisColour> colours;
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const KnownIris& iris = entries_[index];
            if (iris.eliminationIn != eliminationIn ||
                (wanted != Position::Iris && iris.position != Position::Iris && iris.position != wanted))
                continue;
            selection.entries.push_back(index);
            (iris.colour ? selection.coloured : selection.grey).push_back(index);
            if (iris.colour)
                colours.push_back(*iris.colour);
        }
        selection.colours = std::make_unique<ColourIndex>(std::move(colours));
        return selection;
    });
}

const IrisReferences& IrisGallery::references(const Job& job) const {
    const std::lock_guard making(references_.making);
    // Isolated, or this thread could take up work that waits for the lock that it holds.
    if (!references_.value)
        tbb::this_task_arena::isolate([&] { references_.value.emplace(codes_, job); });
    return *references_.value;
}

const IrisTexture* IrisGallery::texture(std::size_t index, IrisMethod method, const Case& source,
                                        std::mutex& caseLock) const {
    const auto& made = madeOnce(textures_, std::pair(index, method), [&]() -> std::optional<IrisTexture> {
        std::unique_lock lock(caseLock);
        const std::optional<Sample> sample = findSample(source, entries_[index].sample);
        if (!sample)
            return std::nullopt;
        const StoredEye stored = readStoredEye(source, *sample);
        lock.unlock();
        const std::shared_ptr<const Eye> eye = eyeOfStored(stored);
        return faultOf(*eye).isEmpty() ? std::optional(textureOf(*eye, method)) : std::nullopt;
    });
    return made ? &*made : nullptr;
}

} // namespace whorl
