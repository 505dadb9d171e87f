#include "engine/workflows/irises/colour_plot.h"

#include "engine/iris/colour_index.h"
#include "engine/synthesis/random.h"
#include "engine/workflows/internal/text.h"

#include <set>

namespace whorl {

Plot colourPlot(const std::vector<IrisColour>& gallery, std::span<const std::optional<IrisColour>> queries,
                int neighbours) {
    constexpr std::size_t mostDrawn = 4000, fewNeighbours = 5;
    const std::size_t count = neighbours > 0 ? neighbours : fewNeighbours;
    PlotSeries others{WorkflowText::tr("On file"), SeriesKind::Scatter};
    PlotSeries near{WorkflowText::tr("Nearest %L1").arg(count), SeriesKind::Scatter};
    PlotSeries asked{WorkflowText::tr("Query"), SeriesKind::Scatter};
    const ColourIndex index(gallery);
    std::set<std::size_t> nearest;
    for (const std::optional<IrisColour>& query : queries)
        if (query) {
            asked.points.push_back({query->cb, query->cr});
            std::ranges::copy(index.nearest(*query, count), std::inserter(nearest, nearest.end()));
        }
    Random random(0);
    for (std::size_t place = 0; place < gallery.size(); ++place) {
        const bool isNear = nearest.contains(place);
        if (random.chance(static_cast<float>(mostDrawn) /
                          static_cast<float>(isNear ? nearest.size() : gallery.size())))
            (isNear ? near : others).points.push_back({gallery[place].cb, gallery[place].cr});
    }

    Plot plot{"iris-colours",
              WorkflowText::tr("Iris colours"),
              {},
              {WorkflowText::tr("Cb (towards blue)")},
              {WorkflowText::tr("Cr (towards red)")},
              {others}};
    if (!asked.points.empty())
        plot.series.insert(plot.series.end(), {near, asked});
    if (gallery.empty())
        plot.note = WorkflowText::tr("No iris on file has a colour.");
    else if (asked.points.size() < queries.size())
        plot.note = WorkflowText::tr("A grey or near-infrared query has no colour.");
    else if (gallery.size() > mostDrawn)
        plot.note = WorkflowText::tr("About %L1 of %L2 are drawn.").arg(mostDrawn).arg(gallery.size());
    return plot;
}

} // namespace whorl
