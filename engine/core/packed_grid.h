#pragma once

#include "engine/core/grid.h"
#include "engine/core/packed.h"

namespace whorl {

template <class T>
void packGrid(Bytes& bytes, const Grid<T>& grid) {
    pack(bytes, static_cast<std::uint16_t>(grid.width()));
    pack(bytes, static_cast<std::uint16_t>(grid.height()));
    packAll(bytes, grid.cells());
}

template <class T>
Grid<T> unpackGrid(ByteView& bytes) {
    const int width = unpack<std::uint16_t>(bytes);
    const int height = unpack<std::uint16_t>(bytes);
    ByteView cells = unpackBytes(bytes, sizeof(T) * width * height);
    Grid<T> grid(width, height);
    unpackAll(cells, grid.cells());
    return grid;
}

} // namespace whorl
