#include "engine/compression/classic/training.h"

#include <algorithm>

namespace whorl::classic {

int Trainer::gatherPatches(const Job& job) {
    Random random(options.seed);
    if (earlier && set.empty())
        set = atomsAsPatches(*earlier);
    const int before = patchCount();
    Bytes candidates = samplePatches(images, side(), 3 * options.patches, random);
    if (earlier)
        candidates = badlyCoded(*earlier, candidates, job);
    addUnlike(set, candidates, side(), options.patches, job);
    const int added = patchCount() - before;
    // After many updates, the oldest patches make way.
    set.erase(set.begin(),
              set.begin() + std::max(0, patchCount() - 2 * DictionaryOptions::maxPatches) * side() * side());
    return added;
}

Atoms Trainer::makeAtoms(const Job& job,
                         const std::function<void(const Atoms&, int, int)>& afterRound) const {
    Random random(options.seed);
    Atoms atoms = earlier ? *earlier
                  : options.kind == DictionaryKind::Orientation
                      ? orientedAtoms(set, side(), options.atoms, random)
                      : randomAtoms(set, side(), options.atoms, random);
    const int rounds = earlier || options.kind == DictionaryKind::KSvd ? options.iterations : 0;
    afterRound(atoms, 0, rounds);
    for (int round = 1; round <= rounds; ++round) {
        improveAtoms(atoms, set, job);
        afterRound(atoms, round, rounds);
    }
    return atoms;
}

} // namespace whorl::classic
