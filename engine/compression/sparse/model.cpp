#include "engine/compression/sparse/model.h"

#include "engine/core/packed.h"

namespace whorl::sparse {
namespace {

/// Calls `visit` with each matrix and its inputs and outputs, in the order of the file.
template <class SomeModel, class Visit>
void forEachMatrix(SomeModel& model, const Visit& visit) {
    using Context = ContextNetwork;
    using Filter = FilterNetwork;
    constexpr int atoms = basisCount * blockPixels;
    visit(model.context.energies, Context::inputs, Context::wide);
    visit(model.context.mixing, Context::wide, Context::wide);
    visit(model.context.summary, Context::wide, Context::narrow);
    visit(model.context.linear, Context::inputs, Context::narrow);
    visit(model.context.gates, Context::narrow, Context::narrow);
    visit(model.context.heads, 2 * Context::narrow, Context::outputs);
    visit(model.bases.analysis, blockPixels, atoms);
    visit(model.bases.means, Context::meanTerms, atoms);
    visit(model.bases.spreads, Context::spreadTerms, atoms);
    visit(model.filter.first, Filter::inputs, Filter::channels);
    for (auto& layer : model.filter.inner)
        visit(layer, 4 * Filter::channels, Filter::channels);
    visit(model.filter.last, 4 * Filter::channels, Filter::cellSide * Filter::cellSide);
}

} // namespace

void Bases::setAtoms(std::span<const std::int16_t> atoms) {
    std::vector<std::int16_t> transposed(atoms.size());
    for (int first = 0; first < basisCount * blockPixels; first += blockPixels)
        for (int atom = 0; atom < blockPixels; ++atom)
            for (int pixel = 0; pixel < blockPixels; ++pixel)
                transposed[(first + pixel) * blockPixels + atom] =
                    atoms[(first + atom) * blockPixels + pixel];
    analysis = {blockPixels, atomBits, atoms};
    synthesis = {blockPixels, atomBits, transposed};
}

Grid<float> Bases::shape(int atom) const {
    Grid<float> pixels(blockSide, blockSide);
    for (int i = 0; i < blockPixels; ++i)
        pixels.cells()[i] = static_cast<float>(analysis.weight(atom, i)) / (1 << atomBits);
    return pixels;
}

Model readModel(ByteView bytes) {
    Model model;
    forEachMatrix(
        model, [&](Dense& matrix, int inputs, int outputs) { matrix = Dense::read(bytes, inputs, outputs); });
    model.bases.setAtoms(model.bases.analysis.weights());
    for (auto& pair : model.quantisers)
        for (Quantiser& quantiser : pair) {
            quantiser.odds = Distribution::read(bytes, Quantiser::symbols);
            unpackAll<std::int16_t>(bytes, quantiser.points);
        }
    return model;
}

Bytes writeModel(const Model& model) {
    Bytes bytes;
    forEachMatrix(model, [&](const Dense& matrix, int, int) { matrix.write(bytes); });
    for (const auto& pair : model.quantisers)
        for (const Quantiser& quantiser : pair) {
            quantiser.odds.write(bytes);
            packAll<std::int16_t>(bytes, quantiser.points);
        }
    return bytes;
}

} // namespace whorl::sparse
