#include "engine/compression/patch_account.h"

#include <algorithm>
#include <cmath>

namespace whorl {

void PatchAccount::add(UsedAtom atom) {
    const auto size = [](const UsedAtom& used) { return std::abs(used.coefficient); };
    const auto place = std::ranges::upper_bound(atoms, size(atom), std::ranges::greater(), size);
    atoms.insert(place, std::move(atom));
}

} // namespace whorl
