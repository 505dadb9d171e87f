#include "engine/workflows/cards/card_view.h"

#include "engine/cards/cutting.h"
#include "engine/cards/registration.h"
#include "engine/formats/card_layout/layout_file.h"
#include "engine/workflows/internal/text.h"

namespace whorl {

CardView::CardView(const GreyImage& page, const Cutout& part, double pagePpi)
    : frame(part), scale(workingPpi / pagePpi), image(viewOf(page, frame, scale)) {}

CardView CardView::ofWholePage(const GreyImage& page, double pagePpi, int quarterTurns) {
    constexpr double longestInches = 20;
    if (std::max(page.width(), page.height()) / pagePpi > longestInches)
        fail(WorkflowText::tr("at %1 ppi the page would be over %2 inches long; check its resolution")
                 .arg(pagePpi)
                 .arg(longestInches));
    return {
        page,
        frameAround(page.width(), page.height(), skewOf(page) - static_cast<float>(quarterTurns) * pi / 2),
        pagePpi};
}

Cutout CardView::fromPage(const Cutout& cut) const {
    return rescaled(
        Cutout{frame.toCut(cut.centre), angleDifference(cut.radians, frame.radians), cut.width, cut.height},
        scale);
}

Cutout CardView::toPage(const Cutout& box) const {
    return onWholePixels(frame.nested(rescaled(box, 1 / scale)));
}

CardLayout layoutFromDrawing(const GreyImage& page, const CardView& view, const LayoutDrawing& drawing,
                             const std::string& name) {
    constexpr auto inch = static_cast<float>(workingPpi);
    const Point corner = drawing.card.toImage({});
    const auto onCard = [&](const Cutout& box) {
        const Point place = (box.toImage({}) - corner) * (1 / inch);
        return CardBox{place.x, place.y, box.width / inch, box.height / inch};
    };
    CardLayout layout{name, drawing.card.width / inch, drawing.card.height / inch, onCard(drawing.header), {},
                      {}};
    for (const auto& [position, box] : drawing.blocks)
        layout.blocks.push_back({position, onCard(box)});
    const CardPlacement placement{view.frame.toImage(rescaled(corner, 1 / view.scale)), view.frame.radians,
                                  static_cast<float>(workingPpi / view.scale)};
    layout = tracedLayout(page, placement, layout);
    checkCardLayout(layout);
    const std::optional<FoundCard> found = findCard(page, {&layout, 1});
    if (!found || length(found->placement.origin - placement.origin) > 0.1F * placement.ppi)
        fail(WorkflowText::tr(
            "by these boxes the card is not found again; draw each along its printed lines"));
    return layout;
}

} // namespace whorl
