#include "engine/workflows/iris_evaluation/evaluated_irises.h"

#include "engine/iris/colour_index.h"
#include "engine/workflows/evaluation/case_gallery.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/text.h"

#include <numeric>

namespace whorl {

EvaluatedIrises::EvaluatedIrises(Protocol irises, std::vector<IrisMethod> methods, const Job& job,
                                 QStringList& problems)
    : protocol_(std::move(irises)), methods_(std::move(methods)), irises_(protocol_.samples.size()) {
    if (!protocol_.hasProbes())
        return;
    std::vector<std::size_t> wanted = protocol_.folds.front().gallery;
    std::ranges::copy(protocol_.folds.front().probes, std::back_inserter(wanted));
    if (wanted.size() > mostIrisesByTexture)
        methods_ = {IrisMethod::Code};

    runInOrder(wanted.size(), job, [&](std::size_t index) -> Delivery {
        try {
            const std::shared_ptr<const Eye> eye = openLabelled(protocol_.samples[wanted[index]]).eye;
            const auto held = std::make_shared<Held>(Held{eye->iris.code, eye->iris.colour, {}});
            for (const IrisMethod method : methods_)
                held->textures.at(static_cast<std::size_t>(method)) = textureOf(*eye, method);
            return [this, held, sample = wanted[index]] {
                held->entry = known_.size();
                known_.emplace_back(held->code);
                allHaveColour_ &= held->colour.has_value();
                irises_[sample] = held;
            };
        } catch (const Error& error) {
            return [&problems, message = messageOf(error)] { problems.append(message); };
        }
    });
    references_.emplace(known_, job);
}

std::vector<std::size_t> EvaluatedIrises::eligible(int fold, std::size_t probe) const {
    std::vector<std::size_t> gallery = protocol_.folds[fold].gallery;
    std::erase_if(gallery, [&](std::size_t sample) {
        return !isUsable(probe) || !isUsable(sample) || !protocol_.comparable(probe, sample);
    });
    return gallery;
}

std::vector<double> EvaluatedIrises::scores(IrisMethod method, std::size_t probe,
                                            std::span<const std::size_t> gallery) const {
    std::vector<double> scores;
    if (gallery.empty())
        return scores;
    const CodeProbe code(irises_[probe]->code);
    const auto textureAt = [&](std::size_t sample) -> const IrisTexture& {
        return irises_[sample]->textures.at(static_cast<std::size_t>(method));
    };
    for (const std::size_t sample : gallery)
        scores.push_back(method == IrisMethod::Code
                             ? code.score(known_[irises_[sample]->entry])
                             : compareTextures(method, textureAt(probe), textureAt(sample)).score);
    return scores;
}

int EvaluatedIrises::hammingDistance(std::size_t a, std::size_t b) const {
    return references_->coder().distance(references_->codeOfEntry(irises_[a]->entry),
                                         references_->codeOfEntry(irises_[b]->entry));
}

int EvaluatedIrises::squaredDistance(std::size_t a, std::size_t b) const {
    return references_->squaredDistance(references_->codeOfEntry(irises_[a]->entry), irises_[b]->entry);
}

std::vector<std::size_t> EvaluatedIrises::orderByColour(std::size_t probe,
                                                        std::span<const std::size_t> gallery) const {
    std::vector<IrisColour> colours;
    for (const std::size_t sample : gallery)
        colours.push_back(*irises_[sample]->colour);
    return gallery.empty() ? std::vector<std::size_t>()
                           : ColourIndex(colours).nearest(*irises_[probe]->colour, gallery.size());
}

std::vector<std::size_t> EvaluatedIrises::orderByReferences(std::size_t probe,
                                                            std::span<const std::size_t> gallery) const {
    std::vector<int> distances;
    for (const std::size_t sample : gallery)
        distances.push_back(hammingDistance(probe, sample));
    std::vector<std::size_t> order(gallery.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t place) { return distances[place]; });
    return order;
}

} // namespace whorl
