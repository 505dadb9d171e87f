#include "app/gui/examine/state/known_prints.h"

#include "engine/workflows/compare.h"

namespace whorl {
namespace {

/// The examiner sees the print bare: the matcher's points appear only on request.
std::shared_ptr<const PrintScene> withoutPoints(const PrintScene& scene) {
    auto bare = std::make_shared<PrintScene>(scene);
    if (!scene.image.empty())
        bare->features.minutiae.clear();
    bare->features.singularPoints.clear();
    if (bare->detail)
        bare->detail =
            RidgeDetail{scene.detail->ridges, {}, {}, {}, scene.detail->poresResolvable, scene.detail->pores};
    return bare;
}

KnownPrint loadKnownPrint(const PrintOrigin& origin, const std::vector<PrintFeatures>& readings) {
    KnownPrint known{loadForCanvas(origin), {}};
    if (!known.loaded.scene)
        return known;
    known.loaded.scene = withoutPoints(*known.loaded.scene);
    known.detailed = known.loaded.print->features.field.empty();
    if (known.loaded.print->features.minutiae.empty())
        return known;
    for (const PrintFeatures& reading : readings)
        if (PrintMatch match = comparePrints({.features = reading, .mark = true}, *known.loaded.print);
            match.score >= known.match.score)
            known.match = std::move(match);
    return known;
}

} // namespace

KnownPrints::KnownPrints(Workbench& workbench) : workbench_(workbench) {
    workbench.watch(loading_);
    lingering_.setSingleShot(true);
    lingering_.setInterval(400);
    connect(&lingering_, &QTimer::timeout, this, &KnownPrints::addDetail);
    connect(&loading_, &Task::failed, this, [this] { wanted_.clear(); });
    connect(&loading_, &Task::finished, this, &KnownPrints::loadNext);
}

void KnownPrints::setMark(std::vector<PrintFeatures> readings) {
    mark_ = std::move(readings);
    loading_.abandon();
    detailing_.abandon();
    wanted_.clear();
    prints_.clear();
}

void KnownPrints::want(std::vector<SampleId> prints) {
    std::erase(prints, 0);
    if (prints == wanted_)
        return;
    wanted_ = std::move(prints);
    std::erase_if(prints_, [this](const auto& held) { return std::ranges::count(wanted_, held.first) == 0; });
    loadNext();
}

const KnownPrint* KnownPrints::find(SampleId print) const {
    const auto found = prints_.find(print);
    return found != prints_.end() ? &found->second : nullptr;
}

void KnownPrints::loadNext() {
    if (loading_.running() || wanted_.empty())
        return;
    const auto missing = std::ranges::find_if(wanted_, [this](SampleId print) { return !find(print); });
    if (missing != wanted_.end()) {
        loading_.start([origin = PrintOrigin{workbench_.casePath(), *missing},
                        mark = mark_](const Job&) { return loadKnownPrint(origin, mark); },
                       [this, print = *missing](KnownPrint known) {
                           prints_[print] = std::move(known);
                           emit loaded();
                       });
    } else {
        lingering_.start();
    }
}

void KnownPrints::addDetail() {
    if (const KnownPrint* shown = wanted_.empty() ? nullptr : find(wanted_.front());
        shown && shown->loaded.scene && !shown->detailed) {
        detailing_.start([plain = shown->loaded](const Job&) { return withoutPoints(*analysedScene(plain)); },
                         [this, print = wanted_.front()](std::shared_ptr<const PrintScene> scene) {
                             if (!find(print))
                                 return;
                             prints_[print].loaded.scene = std::move(scene);
                             prints_[print].detailed = true;
                             emit loaded();
                         });
    }
}

} // namespace whorl
