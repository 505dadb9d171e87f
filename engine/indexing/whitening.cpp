#include "engine/indexing/whitening.h"

#include "engine/core/grid_mat.h"
#include "engine/core/packed_grid.h"
#include "engine/indexing/index_damage.h"

namespace whorl {

std::vector<float> Projection::operator()(std::span<const float> input, std::optional<int> outputs) const {
    std::vector<float> output(outputs.value_or(matrix.width()));
    for (int row = 0; row < matrix.height(); ++row) {
        const float value = input[row] - mean[row];
        const float* weights = matrix.row(row);
        for (std::size_t column = 0; column < output.size(); ++column)
            output[column] += value * weights[column];
    }
    return output;
}

Projection Projection::then(const Grid<float>& next) const {
    return {mean, toGrid<float>(asMat(matrix) * asMat(next))};
}

void Projection::pack(Bytes& bytes) const {
    packGrid(bytes, matrix);
    packAll<float>(bytes, mean);
}

Projection Projection::unpack(ByteView& bytes, int inputs) {
    Projection projection{std::vector<float>(inputs), unpackGrid<float>(bytes)};
    requireSoundIndex(projection.matrix.height() == inputs);
    unpackAll<float>(bytes, projection.mean);
    return projection;
}

Projection principalProjection(const Grid<float>& samples, int components, float damping, bool whiten) {
    cv::Mat_<float> mean, centred, covariance, variances, axes;
    cv::reduce(asMat(samples), mean, 0, cv::REDUCE_AVG);
    centred = asMat(samples) - cv::repeat(mean, samples.height(), 1);
    cv::mulTransposed(centred, covariance, true, cv::noArray(), 1.0 / samples.height());
    cv::SVD::compute(covariance, variances, cv::noArray(), axes);

    const float floor = damping * variances(3) + 1e-12F;
    const auto even = static_cast<float>(cv::mean(variances.rowRange(0, components))[0]);
    Projection projection{mean, Grid<float>(components, samples.width())};
    for (int component = 0; component < components; ++component) {
        const float gain = 1 / std::sqrt((whiten ? variances(component) : even) + floor);
        for (int input = 0; input < samples.width(); ++input)
            projection.matrix(component, input) = axes(component, input) * gain;
    }
    return projection;
}

} // namespace whorl
