#pragma once

#include "engine/workflows/evaluation/evaluate.h"

namespace whorl {

/// One gallery and its probes, as places in Protocol::samples.
struct Fold {
    std::vector<std::size_t> gallery;
    std::vector<std::size_t> probes;
};

/// Who is searched against whom.
struct Protocol {
    std::vector<LabelledSample> samples;
    std::vector<Fold> folds;

    /// The same samples, with only those of the wanted positions in the folds.
    Protocol restrictedTo(bool (*wanted)(Position)) const;
    bool hasProbes() const;
    /// Whether they may be of one finger, or of one eye.
    bool comparable(std::size_t a, std::size_t b) const;
    bool areMates(std::size_t a, std::size_t b) const {
        return samples[a].subject == samples[b].subject && comparable(a, b);
    }
    /// The first in that fold's gallery.
    std::optional<std::size_t> mateOf(int fold, std::size_t probe) const;
};

/// Reads the manifests, but none of their files. Throws Error.
Protocol readProtocol(const EvaluationRequest& request);

} // namespace whorl
