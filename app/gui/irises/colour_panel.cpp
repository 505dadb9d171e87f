#include "app/gui/irises/colour_panel.h"

#include "app/gui/irises/eye_scene.h"
#include "engine/workflows/irises/colour_plot.h"

namespace whorl {

ColourPanel::ColourPanel(Workbench& workbench) : workbench_(workbench) {
    workbench.watch(loading_);
}

void ColourPanel::showSearch(const SearchResult* result) {
    queries_.clear();
    for (int print = 0; result && print < std::ssize(result->search.prints); ++print)
        if (const auto origin = result->queryOrigin(print, false);
            origin && isIris(result->search.prints[print].position))
            queries_.push_back(*origin);
    neighbours_ = result ? result->search.options.colourNeighbours : 0;
    loading_.abandon();
    setPlot(colourPlot({}, {}, 0));
    stale_ = true;
    if (isVisible())
        load();
}

void ColourPanel::showEvent(QShowEvent* /*event*/) {
    if (stale_)
        load();
}

void ColourPanel::load() {
    stale_ = false;
    if (!workbench_.hasCase())
        return;
    loading_.start(
        [path = workbench_.casePath(), origins = queries_, neighbours = neighbours_](const Job&) {
            std::vector<std::optional<IrisColour>> queries;
            queries.reserve(origins.size());
            for (const PrintOrigin& origin : origins)
                queries.push_back(eyeAt(origin)->iris.colour);
            return colourPlot(irisColoursOnFile(Case(path)), queries, neighbours);
        },
        [this](Plot plot) { setPlot(std::move(plot)); });
}

} // namespace whorl
