#pragma once

#include "engine/compression/classic/model.h"
#include "engine/compression/dense.h"

// A residual is what is left of a patch after its mean and some atoms, with `fineBits`.
namespace whorl::classic {

/// Takes the mean out of grey pixels, and returns it.
float centre(ByteView pixels, std::span<std::int16_t> residual);

/// These three are in grey levels. The error is the squared length.
float errorOf(std::span<const std::int16_t> residual);
float productOf(std::span<const std::int16_t> residual, std::span<const std::int16_t> atom);
void subtractAtom(std::span<std::int16_t> residual, std::span<const std::int16_t> atom, float coefficient);

/// Gives each atom's product with a residual, in the residual's units. Outputs past the atoms are zero.
Dense correlator(const Atoms& atoms);

/// The place of the largest value, then those of others that are each the largest in a run of neighbours.
std::vector<int> placesOfLargest(std::span<const std::int16_t> values, std::size_t most);

} // namespace whorl::classic
