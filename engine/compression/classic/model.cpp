#include "engine/compression/classic/model.h"

#include "engine/compression/dense.h"
#include "engine/compression/dictionary_options.h"
#include "engine/core/packed.h"

#include <cmath>
#include <numeric>

namespace whorl::classic {
namespace {

LloydQuantiser readQuantiser(ByteView& bytes, int levels) {
    LloydQuantiser quantiser{std::vector<std::int16_t>(levels), {}};
    unpackAll(bytes, std::span(quantiser.levels));
    quantiser.odds = Distribution::read(bytes, levels);
    if (!std::ranges::is_sorted(quantiser.levels))
        throw Error("a quantiser's levels are out of order");
    return quantiser;
}

} // namespace

Grid<float> Atoms::shape(int atom) const {
    Grid<float> grid(side, side);
    std::ranges::transform((*this)[atom], grid.cells().begin(),
                           [](float value) { return value / (1 << atomBits); });
    return grid;
}

void Atoms::append(std::span<const float> patch) {
    const float mean = std::reduce(patch.begin(), patch.end()) / pixels();
    float squares = 1e-12F;
    for (const float value : patch)
        squares += (value - mean) * (value - mean);
    const float gain = (1 << atomBits) / std::sqrt(squares);
    for (const float value : patch)
        values.push_back(saturated(std::lrint((value - mean) * gain)));
}

int LloydQuantiser::nearest(float coefficient) const {
    const float fine = coefficient * (1 << fineBits);
    const auto above = std::lower_bound(levels.begin() + 1, levels.end() - 1, fine);
    return static_cast<int>(above - levels.begin()) - (fine - above[-1] < above[0] - fine);
}

float thresholdOf(float setting) {
    return 10 * std::exp2(setting / 2);
}

Model readModel(ByteView bytes) {
    Model model;
    Atoms& atoms = model.atoms;
    atoms.side = unpack<std::uint8_t>(bytes);
    const int count = unpack<std::uint16_t>(bytes);
    if (std::ranges::count(DictionaryOptions::patchSides, atoms.side) == 0 ||
        count < DictionaryOptions::minAtoms || count > DictionaryOptions::maxAtoms)
        throw Error("the size or number of atoms is out of range");
    atoms.values.resize(static_cast<std::size_t>(count) * atoms.pixels());
    unpackAll(bytes, std::span(atoms.values));
    if (!Dense::cannotOverflow(atoms.pixels(), atoms.values))
        throw Error("an atom is too long");
    model.indexes = Distribution::read(bytes, count);
    for (Distribution& odds : model.counts)
        odds = Distribution::read(bytes, maxTerms + 1);
    for (Setting& setting : model.settings) {
        setting.meanStep = std::max<int>(unpack<std::uint8_t>(bytes), 1);
        setting.means = Distribution::read(bytes, Setting::meanSymbols);
        setting.first = readQuantiser(bytes, Setting::firstLevels);
        setting.other = readQuantiser(bytes, Setting::otherLevels);
    }
    return model;
}

Bytes writeModel(const Model& model) {
    Bytes bytes;
    pack(bytes, static_cast<std::uint8_t>(model.atoms.side));
    pack(bytes, static_cast<std::uint16_t>(model.atoms.count()));
    packAll<std::int16_t>(bytes, model.atoms.values);
    model.indexes.write(bytes);
    for (const Distribution& odds : model.counts)
        odds.write(bytes);
    for (const Setting& setting : model.settings) {
        pack(bytes, static_cast<std::uint8_t>(setting.meanStep));
        setting.means.write(bytes);
        for (const LloydQuantiser* quantiser : {&setting.first, &setting.other}) {
            packAll<std::int16_t>(bytes, quantiser->levels);
            quantiser->odds.write(bytes);
        }
    }
    return bytes;
}

} // namespace whorl::classic
