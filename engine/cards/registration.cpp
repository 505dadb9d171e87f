#include "engine/cards/registration.h"

#include "engine/cards/page_lines.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace whorl {
namespace {

constexpr float leastFit = 0.6F;

/// A layout's line after a quarter turn, as a Ruling sees it.
struct RuledLine {
    int axis = 0;
    float row = 0;
    float from = 0;
    float to = 0;
};

/// From a layout to the levelled page: a turn with its scale, then a shift.
struct CardPose {
    Point turn;
    Point shift;
    float fit = 0;

    Point operator()(Point inches) const { return turned(inches, turn) + shift; }
};

RuledLine ruled(Point from, Point to) {
    if (std::abs(to.x - from.x) > std::abs(to.y - from.y))
        return {0, (from.y + to.y) / 2, std::min(from.x, to.x), std::max(from.x, to.x)};
    return {1, (from.x + to.x) / 2, std::min(from.y, to.y), std::max(from.y, to.y)};
}

/// The few shifts across one direction that put the most of its lines on long lines of the page.
std::vector<float> likelyShifts(const Ruling& ruling, const std::vector<RuledLine>& lines) {
    constexpr std::size_t mostShifts = 5;
    std::vector<std::pair<float, float>> tried;
    for (const int row : ruling.longest())
        for (const RuledLine& anchor : lines) {
            const float shift = static_cast<float>(row) - anchor.row;
            float support = 0;
            for (const RuledLine& line : lines)
                support += std::min<float>(line.to - line.from,
                                           ruling.covered(line.row + shift, 0, ruling.columns()));
            tried.emplace_back(support, shift);
        }
    std::ranges::sort(tried, std::greater());
    std::vector<float> shifts;
    for (auto next = tried.begin(); next != tried.end() && shifts.size() < mostShifts; ++next)
        if (std::ranges::none_of(shifts, [&](float shift) { return std::abs(shift - next->second) < 4; }))
            shifts.push_back(next->second);
    return shifts;
}

/// What lies beyond the page counts a little against a pose: an edge may be cut off, but seldom is.
float fitOf(const PageLines& page, const CardLayout& layout, const CardPose& pose) {
    float covered = 0, expected = 0;
    for (const CardLine& printed : layout.lines) {
        const RuledLine line = ruled(pose(printed.from), pose(printed.to));
        const Ruling& ruling = page.rulings[line.axis];
        const float within =
            line.row < 0 || line.row >= ruling.rows()
                ? 0
                : std::max(0.0F, std::min<float>(line.to, ruling.columns()) - std::max(line.from, 0.0F));
        covered += ruling.covered(line.row, line.from, line.to);
        expected += within + 0.5F * (line.to - line.from - within);
    }
    return covered / std::max(expected, 1.0F);
}

/// `scale`, in the levelled page's pixels an inch, is given if it is known.
CardPose bestPoseAt(const PageLines& page, const CardLayout& layout, Point quarter,
                    std::optional<float> scale) {
    constexpr float scaleStep = 1.005F, printingSlack = 1.03F;
    const auto side = static_cast<float>(std::min(page.image.cols, page.image.rows));
    const float least = scale ? *scale / printingSlack : 0.35F * side / std::max(layout.width, layout.height);
    const float most = scale ? *scale * printingSlack : 1.4F * side / std::min(layout.width, layout.height);
    CardPose best;
    for (int step = 0; least * std::pow(scaleStep, step) < most; ++step) {
        const Point turn = quarter * static_cast<float>(least * std::pow(scaleStep, step));
        std::array<std::vector<RuledLine>, 2> lines;
        for (const CardLine& printed : layout.lines) {
            const RuledLine line = ruled(turned(printed.from, turn), turned(printed.to, turn));
            lines[line.axis].push_back(line);
        }
        const std::vector<float> across = likelyShifts(page.rulings[1], lines[1]);
        for (const float y : likelyShifts(page.rulings[0], lines[0]))
            for (const float x : across) {
                CardPose pose{turn, {x, y}};
                pose.fit = fitOf(page, layout, pose);
                best = pose.fit > best.fit ? pose : best;
            }
    }
    return best;
}

/// Fits the pose, by least squares, to the middles of the lines within `reach` pixels.
CardPose refinedPose(const PageLines& page, const CardLayout& layout, CardPose pose, int reach) {
    constexpr float pieceInches = 0.25F;
    cv::Matx44d normal = cv::Matx44d::eye() * 1e-3;
    cv::Vec4d moments;
    for (const CardLine& printed : layout.lines) {
        const int pieces = std::max(1, cvRound(length(printed.to - printed.from) / pieceInches));
        const Point step = (printed.to - printed.from) * (1.0F / pieces);
        for (int piece = 0; piece < pieces; ++piece) {
            const Point start = printed.from + step * static_cast<float>(piece), at = start + step * 0.5F;
            const RuledLine line = ruled(pose(start), pose(start + step));
            if (const auto row = page.rulings[line.axis].middle(line.row, line.from, line.to, reach)) {
                const cv::Vec4d slope =
                    line.axis == 0 ? cv::Vec4d(at.y, at.x, 0, 1) : cv::Vec4d(at.x, -at.y, 1, 0);
                normal += slope * slope.t();
                moments += slope * (*row - line.row);
            }
        }
    }
    const cv::Vec4f change = normal.solve(moments, cv::DECOMP_CHOLESKY);
    pose.turn = pose.turn + Point{change[0], change[1]};
    pose.shift = pose.shift + Point{change[2], change[3]};
    pose.fit = fitOf(page, layout, pose);
    return pose;
}

/// Paragraphs and ridges have lines everywhere, and a card's back has them in one direction at most.
bool linesStandOut(const PageLines& page, const CardLayout& layout, const CardPose& pose) {
    constexpr float leastShare = 0.35F;
    std::array<float, 2> surplus{};
    for (const CardLine& printed : layout.lines) {
        const RuledLine line = ruled(pose(printed.from), pose(printed.to));
        const auto covered = [&](float offset) {
            return static_cast<float>(page.rulings[line.axis].covered(line.row + offset, line.from, line.to));
        };
        const float beside = (covered(-12) + covered(-8) + covered(8) + covered(12)) / 4;
        surplus[line.axis] += covered(0) - beside - leastShare * (line.to - line.from);
    }
    return surplus[0] > 0 && surplus[1] > 0;
}

/// From 0 to 1. It tells the right way up for a form whose lines look the same upside down.
float inkInBlocks(const PageLines& page, const CardLayout& layout, const CardPose& pose) {
    double ink = 0;
    for (const CardLayout::Block& block : layout.blocks) {
        const Point centre = pose(block.box.centre());
        const int reach = cvRound(0.3F * length(pose.turn));
        const cv::Rect middle =
            cv::Rect(cvRound(centre.x) - reach, cvRound(centre.y) - reach, 2 * reach, 2 * reach) &
            cv::Rect({}, page.image.size());
        cv::Scalar mean, deviation;
        if (!middle.empty())
            cv::meanStdDev(page.image(middle), mean, deviation);
        // A dark lid is even, and a print is not.
        ink += deviation[0] > 8 ? std::min(1.0, (255 - mean[0]) / 100) : 0;
    }
    return static_cast<float>(ink / static_cast<double>(layout.blocks.size()));
}

std::optional<FoundCard> bestCardOn(const GreyImage& page, std::span<const CardLayout> layouts,
                                    std::optional<float> ppi, float leastInk) {
    const PageLines lines(page);
    const auto shrink = static_cast<float>(lines.shrink);
    std::optional<FoundCard> best;
    float bestMerit = 0;
    for (std::size_t index = 0; index < layouts.size(); ++index)
        for (const Point quarter : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
            const CardLayout& layout = layouts[index];
            CardPose pose =
                bestPoseAt(lines, layout, quarter, ppi ? std::optional(*ppi / shrink) : std::nullopt);
            if (pose.fit < leastFit / 2)
                continue;
            for (const int reach : {6, 4})
                pose = refinedPose(lines, layout, pose, reach);
            const float ink = inkInBlocks(lines, layout, pose), merit = pose.fit + 0.1F * ink;
            if (pose.fit < leastFit || ink < leastInk || merit <= bestMerit ||
                !linesStandOut(lines, layout, pose))
                continue;
            bestMerit = merit;
            const CardPlacement placement{lines.toPage(pose.shift),
                                          lines.frame.radians + std::atan2(pose.turn.y, pose.turn.x),
                                          length(pose.turn) * shrink};
            best = {index, placement, pose.fit};
        }
    return best;
}

} // namespace

Cutout CardPlacement::cutOf(const CardBox& box) const {
    return {toPage(box.centre()), radians, cvRound(box.width * ppi), cvRound(box.height * ppi)};
}

std::optional<FoundCard> findCard(const GreyImage& page, std::span<const CardLayout> layouts) {
    constexpr int smallestPage = 400;
    if (std::min(page.width(), page.height()) < smallestPage)
        return std::nullopt;
    return bestCardOn(page, layouts, std::nullopt, 0);
}

bool showsAnotherCard(const GreyImage& page, std::span<const CardLayout> layouts, const FoundCard& first) {
    // A header's lettering has about half as much.
    constexpr float leastInk = 0.15F;
    constexpr float searchedPpi = 120, lineInches = 0.06F;
    const int factor = std::max(1, cvRound(first.placement.ppi / searchedPpi));
    GreyImage rest = shrunkBy(page, factor);
    // The header stays, as the other card may lie over it.
    for (const auto& [position, box] : layouts[first.layout].blocks) {
        const float left = box.left - lineInches, right = box.right() + lineInches;
        const float top = box.top - lineInches, bottom = box.bottom() + lineInches;
        std::vector<cv::Point> corners;
        for (const Point corner :
             {Point{left, top}, Point{right, top}, Point{right, bottom}, Point{left, bottom}}) {
            const Point place = rescaled(first.placement.toPage(corner), 1.0 / factor);
            corners.emplace_back(cvRound(place.x), cvRound(place.y));
        }
        cv::fillConvexPoly(asMat(rest), corners, 255);
    }
    return bestCardOn(rest, layouts, first.placement.ppi / static_cast<float>(factor), leastInk).has_value();
}

float skewOf(const GreyImage& page) {
    return PageLines(page).frame.radians;
}

CardLayout tracedLayout(const GreyImage& page, const CardPlacement& placement, CardLayout drawn) {
    constexpr float snapInches = 0.1F;
    const PageLines lines(page, placement.radians);
    const float scale = placement.ppi / static_cast<float>(lines.shrink);
    const Point origin = lines.fromPage(placement.origin);
    std::vector<RuledLine> found;
    const auto snapped = [&](int axis, float row, float from, float to) {
        const Ruling& ruling = lines.rulings[axis];
        const float across = axis == 0 ? origin.y : origin.x, along = axis == 0 ? origin.x : origin.y;
        const float start = along + from * scale, end = along + to * scale;
        const auto middle = ruling.middle(across + row * scale, start, end, cvRound(snapInches * scale));
        if (!middle || static_cast<float>(ruling.covered(*middle, start, end)) < (end - start) / 2)
            return row;
        return found.emplace_back(RuledLine{axis, (*middle - across) / scale, from, to}).row;
    };
    for (auto& [position, box] : drawn.blocks) {
        const float left = snapped(1, box.left, box.top, box.bottom());
        const float right = snapped(1, box.right(), box.top, box.bottom());
        const float top = snapped(0, box.top, left, right), bottom = snapped(0, box.bottom(), left, right);
        box = {left, top, right - left, bottom - top};
    }

    // Neighbouring blocks share their edges, and a row of them one long line.
    std::ranges::stable_sort(found, {}, &RuledLine::from);
    std::vector<RuledLine> joined;
    for (const RuledLine& line : found) {
        const auto same = std::ranges::find_if(joined, [&](const RuledLine& other) {
            return other.axis == line.axis && std::abs(other.row - line.row) < 0.03F &&
                   line.from < other.to + 2 * snapInches;
        });
        if (same == joined.end())
            joined.push_back(line);
        else
            same->to = std::max(same->to, line.to);
    }
    drawn.lines.clear();
    for (const auto& [axis, row, from, to] : joined)
        drawn.lines.push_back(axis == 0 ? CardLine{{from, row}, {to, row}}
                                        : CardLine{{row, from}, {row, to}});
    return drawn;
}

} // namespace whorl
