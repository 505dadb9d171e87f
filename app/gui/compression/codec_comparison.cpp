#include "app/gui/compression/codec_comparison.h"

#include "app/gui/common/print_loading.h"
#include "app/gui/common/workbench.h"
#include "engine/evaluation/fidelity.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/wording.h"

namespace whorl {
namespace {

using CodecScenes = std::map<QString, std::shared_ptr<const PrintScene>>;

std::shared_ptr<const PrintScene> sceneOfCopy(const GreyImage& image, const Print& print,
                                              QStringList treatments = {}) {
    auto scene = std::make_shared<PrintScene>();
    scene->image = ImagePyramid(toQImage(image));
    scene->ppi = print.ppi;
    scene->features = print.features;
    scene->treatments = std::move(treatments);
    if (print.reconstruction)
        scene->treatments << reconstructionLabel();
    return scene;
}

} // namespace

CodecComparison::CodecComparison(Workbench& workbench) : workbench_(workbench) {
    workbench.watch(coding_, tr("Compressing"));
    workbench.watch(subtracting_);
    connect(&opening_, &Task::failed, this,
            [this](const QString& problem) { emit failedToOpen(wanted_, problem); });
    connect(&coding_, &Task::finished, this, &CodecComparison::copiesChanged);
}

void CodecComparison::open(const StudySource& source, std::optional<Sha256> expected) {
    wanted_ = source;
    opening_.start(
        [source, expected, path = workbench_.casePath()](const Job&) {
            const std::optional<Case> from = path.isEmpty() ? std::nullopt : std::optional<Case>(path);
            auto original =
                std::make_shared<const OriginalPrint>(firstOriginal(source, from ? &*from : nullptr));
            if (expected && *expected != original->facts.sha256)
                fail(tr("%1: the file has changed since the study").arg(source.file.path));
            return std::pair(original, sceneOfCopy(original->print.image, original->print));
        },
        [this](auto opened) {
            close();
            std::tie(original_, originalScene_) = std::move(opened);
            code();
            emit originalChanged();
        });
}

void CodecComparison::close() {
    for (Task* task : {&opening_, &coding_, &subtracting_, &analysing_})
        task->abandon();
    copies_.clear();
    original_.reset();
    originalScene_.reset();
    emit originalChanged();
}

void CodecComparison::setSettings(const CodecChoice& choice, double ratio) {
    const auto idOf = [](const CodecChoice& of) { return of.dictionary ? of.dictionary->id() : QString(); };
    if (ratio != ratio_ || idOf(choice) != idOf(choice_))
        for (auto& [codec, copy] : copies_)
            copy.current = false;
    choice_ = choice;
    ratio_ = ratio;
    if (original_)
        code();
    emit copiesChanged();
}

void CodecComparison::setGain(int gain) {
    if (std::exchange(gain_, gain) == gain)
        return;
    for (auto& [codec, copy] : copies_)
        copy.difference.reset();
    subtract();
}

const CodecComparison::Copy* CodecComparison::copyBy(const QString& codec) const {
    const auto found = copies_.find(codec);
    return found == copies_.end() ? nullptr : &found->second;
}

void CodecComparison::code() {
    CodecChoice missing = choice_;
    missing.codecs.removeIf([this](const QString& codec) { return copyBy(codec) && copyBy(codec)->current; });
    analysing_.abandon();
    coding_.start(
        [this, original = original_, missing, ratio = ratio_](const TaskJob& job) {
            std::int64_t done = 0;
            reconstruct(*original, missing, {&ratio, 1}, job, [&](std::size_t, Reconstruction made) {
                Copy copy{std::make_shared<const Reconstruction>(std::move(made))};
                if (copy.made->figures.problem.isEmpty())
                    copy.scene = sceneOfCopy(copy.made->print.image, copy.made->print);
                job.report(++done, missing.codecs.size());
                job.post([this, copy] {
                    copies_.insert_or_assign(copy.made->figures.codec, copy);
                    subtract();
                    emit copiesChanged();
                });
            });
        },
        [this] { analyse(); });
}

void CodecComparison::subtract() {
    subtracting_.abandon();
    if (gain_ == 0 || !original_)
        return;
    subtracting_.start(
        [original = original_, copies = copies_, gain = gain_](const Job&) {
            CodecScenes scenes;
            for (const auto& [codec, copy] : copies)
                if (const Print& print = copy.made->print; copy.scene && !copy.difference)
                    scenes[codec] = sceneOfCopy(amplifiedDifference(original->print.image, print.image, gain),
                                                print, {tr("Difference × %1").arg(gain)});
            return scenes;
        },
        [this](const CodecScenes& scenes) {
            for (const auto& [codec, scene] : scenes)
                copies_.at(codec).difference = scene;
            emit copiesChanged();
        });
}

/// For the overlays that need more than the features.
void CodecComparison::analyse() {
    std::map<QString, LoadedPrint> prints{{QString(), {{original_, &original_->print}, originalScene_, {}}}};
    for (const auto& [codec, copy] : copies_)
        if (copy.scene)
            prints[codec] = {{copy.made, &copy.made->print}, copy.scene, {}};
    analysing_.start(
        [prints](const Job& job) {
            CodecScenes scenes;
            for (const auto& [codec, loaded] : prints) {
                job.throwIfCancelled();
                if (!loaded.scene->detail)
                    scenes[codec] = analysedScene(loaded);
            }
            return scenes;
        },
        [this](const CodecScenes& scenes) {
            for (const auto& [codec, scene] : scenes)
                (codec.isEmpty() ? originalScene_ : copies_.at(codec).scene) = scene;
            emit copiesChanged();
        });
}

} // namespace whorl
