#pragma once

#include "engine/workflows/evaluation/protocol.h"
#include "engine/workflows/irises/iris_probe.h"
#include "engine/workflows/irises/iris_references.h"

namespace whorl {

/// The irises of an evaluation, each read once. Samples go by their place in the protocol.
class EvaluatedIrises {
public:
    /// `irises` has no other samples in its folds. Notes the files that cannot be used.
    EvaluatedIrises(Protocol irises, std::vector<IrisMethod> methods, const Job& job, QStringList& problems);

    const Protocol& protocol() const { return protocol_; }
    /// Those asked for, less the slow ones if there are too many irises for them.
    const std::vector<IrisMethod>& methods() const { return methods_; }
    bool isUsable(std::size_t sample) const { return irises_[sample] != nullptr; }
    bool allHaveColour() const { return allHaveColour_; }

    /// The gallery's irises that a search for this probe would look at; none if it cannot be searched.
    std::vector<std::size_t> eligible(int fold, std::size_t probe) const;
    std::vector<double> scores(IrisMethod method, std::size_t probe,
                               std::span<const std::size_t> gallery) const;
    /// Between reference codes: in symbols, and squared.
    int hammingDistance(std::size_t a, std::size_t b) const;
    int squaredDistance(std::size_t a, std::size_t b) const;
    /// Places in `gallery`, nearest first. All must have a colour.
    std::vector<std::size_t> orderByColour(std::size_t probe, std::span<const std::size_t> gallery) const;
    std::vector<std::size_t> orderByReferences(std::size_t probe, std::span<const std::size_t> gallery) const;

private:
    struct Held {
        IrisCode code;
        std::optional<IrisColour> colour;
        std::array<IrisTexture, irisMethodKeys.size()> textures;
        /// Into `known_`.
        std::size_t entry = 0;
    };

    Protocol protocol_;
    std::vector<IrisMethod> methods_;
    std::vector<std::shared_ptr<Held>> irises_;
    std::vector<KnownCode> known_;
    std::optional<IrisReferences> references_;
    bool allHaveColour_ = true;
};

/// Key points and run lengths are evaluated up to this many irises.
inline constexpr std::size_t mostIrisesByTexture = 3000;

} // namespace whorl
