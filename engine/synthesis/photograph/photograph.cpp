#include "engine/synthesis/photograph/photograph.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

void drawRuler(GeneratedPhotograph& photograph, const cv::Rect& area, double perMillimetre) {
    constexpr int fractionBits = 4;
    cv::Mat1b image = asMat(photograph.image);
    image(area) = 235;
    const auto tickAt = [&](int millimetre) {
        return Point{static_cast<float>(area.x + (millimetre + 2) * perMillimetre),
                     static_cast<float>(area.y)};
    };
    const int last = static_cast<int>(area.width / perMillimetre) - 4;
    for (int millimetre = 0; millimetre <= last; ++millimetre) {
        const cv::Point2d top(tickAt(millimetre).x, area.y);
        const double reach = perMillimetre * (millimetre % 10 == 0 ? 3 : millimetre % 5 == 0 ? 2.2 : 1.4);
        cv::line(image, top * (1 << fractionBits), (top + cv::Point2d(0, reach)) * (1 << fractionBits), 20,
                 cvRound(perMillimetre / 12), cv::LINE_AA, fractionBits);
        if (millimetre % 10 == 0)
            cv::putText(image, millimetre == 0 ? "0 mm" : std::to_string(millimetre),
                        top + cv::Point2d(-0.7, 5.2) * perMillimetre, cv::FONT_HERSHEY_SIMPLEX,
                        perMillimetre / 15, 20, cvRound(perMillimetre / 10), cv::LINE_AA);
    }
    photograph.rulerMillimetres = last - last % 10;
    photograph.rulerFrom = tickAt(0);
    photograph.rulerTo = tickAt(last - last % 10);
}

} // namespace

GeneratedPhotograph photographMarks(std::span<const GeneratedPrint> marks) {
    const double perMillimetre = marks.front().ppi / 25.4;
    const int margin = cvRound(3 * perMillimetre), rulerHeight = cvRound(6 * perMillimetre);
    GeneratedPhotograph photograph;
    int width = margin, height = 0;
    for (const GeneratedPrint& mark : marks) {
        photograph.corners.push_back({static_cast<float>(width), static_cast<float>(margin)});
        width += mark.image.width() + margin;
        height = std::max(height, mark.image.height());
    }
    photograph.image = GreyImage(width, height + 3 * margin + rulerHeight);
    cv::Mat1b image = asMat(photograph.image);
    cv::RNG(1).fill(image, cv::RNG::NORMAL, cv::mean(asMat(marks.front().image))[0], 3);
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
        const cv::Mat1b pixels = asMat(marks[mark].image);
        pixels.copyTo(image(cv::Rect(cv::Point(cvRound(photograph.corners[mark].x), margin), pixels.size())));
    }
    drawRuler(photograph, {margin, height + 2 * margin, width - 2 * margin, rulerHeight}, perMillimetre);
    return photograph;
}

} // namespace whorl
