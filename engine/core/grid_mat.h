#pragma once

#include "engine/core/grid.h"

#include <opencv2/core.hpp>

// For source files that link OpenCV; keep it out of headers.
namespace whorl {

/// A view of the grid's cells, valid while the grid lives. Write through it only if the grid is not const.
template <class T>
cv::Mat_<T> asMat(const Grid<T>& grid) {
    return cv::Mat_<T>(grid.height(), grid.width(), const_cast<T*>(grid.cells().data()));
}

template <class T>
Grid<T> toGrid(const cv::Mat& mat) {
    Grid<T> grid(mat.cols, mat.rows);
    mat.convertTo(asMat(grid), cv::traits::Type<T>::value);
    return grid;
}

} // namespace whorl
