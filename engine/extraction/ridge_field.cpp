#include "engine/extraction/ridge_field.h"

#include "engine/core/grid_mat.h"
#include "engine/inference/convolution.h"
#include "engine/inference/shipped_models.h"

#include <tbb/parallel_invoke.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace whorl {
namespace {

/// For each cell: cos 2a and sin 2a of the ridge normal, log period and the log odds of presence.
cv::Mat4f runFlowNetwork(const cv::Mat1f& image) {
    const Model& layers = ridgeFieldModel();
    Tensor input(image.cols, image.rows, 1);
    std::copy(image.begin(), image.end(), input.values.begin());

    Tensor fine = convolve(convolve(convolve(input, layers[0], 2, Activation::Abs), layers[1], 2), layers[2]);
    Tensor middle = convolve(convolve(fine, layers[3], 2), layers[4]);
    const Tensor coarse = convolve(convolve(convolve(middle, layers[5], 2), layers[6]), layers[7]);
    middle = convolve(addEnlarged(std::move(middle), convolve(coarse, layers[8])), layers[9]);
    fine = convolve(addEnlarged(std::move(fine), convolve(middle, layers[10])), layers[11]);
    const Tensor head = convolve(convolve(fine, layers[12]), layers[13], 1, Activation::None);

    cv::Mat4f result(head.height, head.width);
    for (int y = 0; y < head.height; ++y)
        for (int x = 0; x < head.width; ++x) {
            const float* values = head.at(x, y);
            result(y, x) = {values[0], values[1], values[2] / 4, values[3] * 4};
        }
    return result;
}

/// Runs the network on one of the square's eight symmetries, and turns its answer back.
cv::Mat4f runOnView(const cv::Mat1f& image, int view) {
    const bool flipX = (view & 1) != 0, flipY = (view & 2) != 0, transposed = (view & 4) != 0;
    const auto flipped = [&](const cv::Mat& mat) {
        cv::Mat result = mat.clone();
        if (flipX)
            cv::flip(result, result, 1);
        if (flipY)
            cv::flip(result, result, 0);
        return result;
    };
    const cv::Mat input = flipped(image);
    const cv::Mat output =
        transposed ? cv::Mat(runFlowNetwork(cv::Mat(input.t())).t()) : runFlowNetwork(input);
    return flipped(output).mul(cv::Scalar(transposed ? -1 : 1, flipX != flipY ? -1 : 1, 1, 1));
}

/// Two at a time, which bounds the memory that a large mark takes, and added in one order on any thread
/// count.
cv::Mat4f sumOfViews(const cv::Mat1f& image, int views) {
    cv::Mat4f sum;
    for (int view = 0; view < views; view += 2) {
        cv::Mat4f first, second;
        // Isolated from the caller's own loop, whose other items may want its locks, and whose cancelling
        // would leave a view undone.
        tbb::task_group_context context(tbb::task_group_context::isolated);
        tbb::this_task_arena::isolate([&] {
            tbb::parallel_invoke([&] { first = runOnView(image, view); },
                                 [&] { second = runOnView(image, view + 1); }, context);
        });
        if (sum.empty())
            sum = first;
        else
            sum += first;
        sum += second;
    }
    return sum;
}

} // namespace

FlowField estimateFlow(const Grid<float>& normalised, bool thorough) {
    constexpr float usualPeriod = 9;
    constexpr float leastPresence = 0.4F;
    const int views = thorough ? 8 : 1;
    const cv::Mat4f sum = thorough ? sumOfViews(asMat(normalised), views) : runFlowNetwork(asMat(normalised));

    FlowField flow(sum.cols, sum.rows);
    std::transform(sum.begin(), sum.end(), flow.cells().begin(), [&](const cv::Vec4f& total) {
        const cv::Vec4f mean = total / views;
        const float presence = 1 / (1 + std::exp(-mean[3]));
        return FlowCell{.orientation = wrapAngle(std::atan2(-mean[1], -mean[0])) / 2,
                        .period = usualPeriod * std::exp(mean[2]),
                        .certainty = std::min(1.0F, length({mean[0], mean[1]})),
                        .presence = presence < leastPresence ? 0 : presence};
    });
    return flow;
}

} // namespace whorl
