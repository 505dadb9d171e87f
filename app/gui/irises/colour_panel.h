#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "app/gui/search/search_result.h"
#include "widgets/plots/plot_view.h"

namespace whorl {

/// The colours of the irises on file, with those of a search's query and its nearest neighbours.
class ColourPanel : public PlotView {
    Q_OBJECT
public:
    explicit ColourPanel(Workbench& workbench);

    /// Null for the gallery alone. The case is read only once the panel is visible.
    void showSearch(const SearchResult* result);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();

    Workbench& workbench_;
    std::vector<PrintOrigin> queries_;
    int neighbours_ = 0;
    bool stale_ = true;
    Task loading_;
};

} // namespace whorl
