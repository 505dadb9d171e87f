#include "engine/inference/tensor.h"

#include <algorithm>

namespace whorl {

Tensor addEnlarged(Tensor fine, const Tensor& coarse) {
    for (int y = 0; y < fine.height; ++y)
        for (int x = 0; x < fine.width; ++x) {
            float* sum = fine.at(x, y);
            std::transform(sum, sum + fine.channels, coarse.at(x / 2, y / 2), sum, std::plus());
        }
    return fine;
}

Tensor zeroPadded(const Tensor& tensor, int before, int after) {
    Tensor padded(tensor.width + before + after, tensor.height + before + after, tensor.channels);
    for (int y = 0; y < tensor.height; ++y)
        std::copy_n(tensor.at(0, y), tensor.width * tensor.channels, padded.at(before, before + y));
    return padded;
}

} // namespace whorl
