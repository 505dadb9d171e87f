#include "engine/extraction/segmentation.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace whorl {

void dropResidue(FlowField& flow, const Grid<Tone>& tones) {
    std::vector<Tone> ridges;
    for (std::size_t i = 0; i < flow.cells().size(); ++i)
        if (flow.cells()[i].presence > 0.9F)
            ridges.push_back(tones.cells()[i]);
    if (ridges.empty())
        return;
    const auto strongest = ridges.begin() + static_cast<std::ptrdiff_t>(ridges.size() * 2 / 3);
    std::ranges::nth_element(ridges, strongest, {}, &Tone::deviation);
    const float contrast = strongest->deviation;
    const float grey =
        std::accumulate(strongest, ridges.end(), 0.0F, [](float sum, Tone tone) { return sum + tone.mean; }) /
        static_cast<float>(ridges.end() - strongest);
    // A smudge has as little contrast, but is dark.
    for (std::size_t i = 0; i < flow.cells().size(); ++i)
        if (const Tone tone = tones.cells()[i];
            tone.deviation < 0.25F * contrast && tone.mean > grey + contrast)
            flow.cells()[i].presence = 0;
}

void dropSpecks(FlowField& flow) {
    constexpr int fewestCells = 40;
    cv::Mat1b inside(flow.height(), flow.width());
    std::ranges::transform(flow.cells(), inside.begin(),
                           [](const FlowCell& cell) { return cell.inside() ? 1 : 0; });
    cv::Mat1i labels, statistics;
    cv::Mat centres;
    cv::connectedComponentsWithStats(inside, labels, statistics, centres, 4);
    for (int y = 0; y < flow.height(); ++y)
        for (int x = 0; x < flow.width(); ++x)
            if (statistics(labels(y, x), cv::CC_STAT_AREA) < fewestCells)
                flow(x, y).presence = 0;
}

} // namespace whorl
