#include "engine/compression/classic/model.h"
#include "engine/compression/sparse/model.h"
#include "engine/formats/sparse/dictionary.h"

#include <cmath>
#include <functional>

namespace whorl {
namespace {

GreyImage sheetOf(int count, int columns, const std::function<Grid<float>(int tile)>& shapeOf) {
    const int pitch = shapeOf(0).width() + 1;
    GreyImage sheet(columns * pitch + 1, (count + columns - 1) / columns * pitch + 1, 255);
    for (int tile = 0; tile < count; ++tile) {
        const Grid<float> shape = shapeOf(tile);
        const auto [least, most] = std::ranges::minmax(shape.cells());
        const float gain = 127 / std::max({-least, most, 1e-6F});
        for (int y = 0; y < shape.height(); ++y)
            for (int x = 0; x < shape.width(); ++x)
                sheet(tile % columns * pitch + 1 + x, tile / columns * pitch + 1 + y) =
                    static_cast<std::uint8_t>(128 + gain * shape(x, y));
    }
    return sheet;
}

} // namespace

GreyImage atomSheet(const classic::Atoms& atoms, int most) {
    const int count = std::clamp(most, 1, atoms.count());
    return sheetOf(count, static_cast<int>(std::ceil(std::sqrt(count))),
                   [&](int tile) { return atoms.shape(tile * atoms.count() / count); });
}

GreyImage atomSheet(const Dictionary& dictionary, SparseMethod method, int most) {
    using namespace sparse;
    if (method == SparseMethod::Classic)
        return atomSheet(dictionary.classicModel().atoms, most);
    // A basis ends on its strongest atoms.
    const int each = std::clamp(most / basisCount, 1, blockPixels);
    const int basesInRow = std::max(1, static_cast<int>(std::sqrt(basisCount / each)));
    return sheetOf(each * basisCount, each * basesInRow, [&](int tile) {
        return dictionary.atom(method, (tile / each + 1) * blockPixels - 1 - tile % each);
    });
}

} // namespace whorl
