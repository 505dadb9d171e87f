#include "engine/synthesis/card.h"

#include "engine/core/grid_mat.h"
#include "engine/synthesis/texture.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace whorl {
namespace {

constexpr auto cardPpi = static_cast<float>(workingPpi);

GreyImage inkOnWhite(const GeneratedFinger& finger, ImpressionKind kind, std::uint64_t touch, float damage) {
    const GreyImage print =
        finger.impression({.seed = touch, .kind = kind, .look = ImpressionLook::Inked, .damage = damage})
            .image;
    // A little more than its paper's grey, so that the grain of that does not show as a rectangle.
    const double paper = cv::mean(asMat(print)(cv::Rect(0, 0, 16, 16)))[0];
    return toGrid<std::uint8_t>(asMat(print) * (266 / paper));
}

cv::Point cardPixel(Point inches) {
    return {cvRound(inches.x * cardPpi), cvRound(inches.y * cardPpi)};
}

/// A card at 500 ppi, and the ways to put ink on it.
class CardSheet {
public:
    CardSheet(const CardLayout& layout, std::uint64_t seed)
        : random(seed, 7),
          paper_(random.uniform(215, 250)),
          formInk_(paper_ * random.uniform(0.1F, 0.65F)),
          pixels_(cv::Size(cardPixel({layout.width, layout.height})),
                  cv::saturate_cast<std::uint8_t>(paper_)) {}

    void rule(const CardLine& line, int thickness) {
        cv::line(pixels_, cardPixel(line.from), cardPixel(line.to), formInk_, thickness);
    }

    void letter(const std::string& text, Point at, double size = 1.25) {
        cv::putText(pixels_, text, cardPixel(at), cv::FONT_HERSHEY_SIMPLEX, size, formInk_, 3, cv::LINE_AA);
    }

    void write(const std::string& text, Point at, double size) {
        cv::putText(pixels_, text, cardPixel(at), cv::FONT_HERSHEY_SCRIPT_SIMPLEX, size, 50, 6, cv::LINE_AA);
    }

    std::string words(int letters) {
        std::string text(letters, ' ');
        for (char& letter : text)
            letter = random.chance(0.17F) ? ' ' : static_cast<char>('a' + random.below(26));
        return text;
    }

    void press(const cv::Mat& print, Point centre, float radians, float strength = 1) {
        const int reach = cvCeil(std::hypot(print.cols, print.rows) / 2);
        const cv::Point middle = cardPixel(centre);
        const cv::Rect near =
            cv::Rect(middle.x - reach, middle.y - reach, 2 * reach, 2 * reach) & cv::Rect({}, pixels_.size());
        if (near.empty())
            return;
        cv::Mat1d toCard =
            cv::getRotationMatrix2D({print.cols / 2.0F, print.rows / 2.0F}, -radians * 180 / pi, 1);
        toCard(0, 2) += middle.x - near.x - print.cols / 2.0;
        toCard(1, 2) += middle.y - near.y - print.rows / 2.0;
        cv::Mat1b ink;
        cv::warpAffine(print, ink, toCard, near.size(), cv::INTER_LINEAR, cv::BORDER_CONSTANT, 255);
        ink.convertTo(ink, CV_8U, strength, 255 * (1 - strength));
        cv::Mat1b under = pixels_(near);
        cv::multiply(under, ink, under, 1 / 255.0);
    }

    void punch(Point at, int lid) {
        cv::circle(pixels_, cardPixel(at), cvRound(cardPpi / 8), lid, cv::FILLED, cv::LINE_AA);
    }

    /// Lays the card on a Letter-sized glass. `toPage` is then the way from inches to the page's pixels.
    GreyImage scan(const CardScanning& scanning) {
        const Point size{pixels_.cols / cardPpi, pixels_.rows / cardPpi};
        const Point course = unitVector(scanning.radians);
        const Point extent{size.x * std::abs(course.x) + size.y * std::abs(course.y),
                           size.x * std::abs(course.y) + size.y * std::abs(course.x)};
        const Point glass{std::max(8.5F, std::max(size.x, size.y) + 0.5F), 11};
        const Point centre{scanning.cutOff > 0 ? std::min(extent.x, glass.x) / 2 - scanning.cutOff
                                               : glass.x / 2,
                           extent.y / 2 + random.uniform(0, std::max(0.0F, glass.y - extent.y))};
        const auto ppi = static_cast<float>(scanning.ppi);
        turn_ = course * ppi;
        origin_ = centre * ppi - turned(size * 0.5F, turn_);
        if (ppi < cardPpi)
            cv::GaussianBlur(pixels_, pixels_, {}, 0.4 * cardPpi / ppi);
        const Point step = turn_ * (1 / cardPpi);
        GreyImage page(cvRound(glass.x * ppi), cvRound(glass.y * ppi));
        cv::warpAffine(pixels_, asMat(page),
                       cv::Matx23d(step.x, -step.y, origin_.x, step.y, step.x, origin_.y),
                       {page.width(), page.height()}, cv::INTER_LINEAR, cv::BORDER_CONSTANT, scanning.lid);

        cv::Mat1b grain(1, 2 * page.width());
        std::generate(grain.begin(), grain.end(), [&] { return random.below(6); });
        for (int y = 0; y < page.height(); ++y) {
            const int start = random.below(page.width());
            cv::Mat1b row = asMat(page).row(y);
            cv::subtract(row, grain.colRange(start, start + page.width()), row);
        }
        return page;
    }

    Point toPage(Point inches) const { return origin_ + turned(inches, turn_); }

    Random random;

private:
    float paper_;
    float formInk_;
    cv::Mat1b pixels_;
    Point origin_;
    Point turn_;
};

void drawForm(CardSheet& sheet, const CardLayout& layout, const std::string& label) {
    const int thickness = 3 + sheet.random.below(4);
    for (const CardLine& line : layout.lines)
        sheet.rule(line, thickness);
    for (const auto& [position, box] : layout.blocks)
        sheet.letter(std::to_string(codeOf(position)) + (isRolledBlock(position) ? ". ROLLED" : ". PLAIN"),
                     {box.left + 0.05F, box.bottom() - (box.bottom() < layout.height ? 0.04F : 0.15F)});

    const CardBox& header = layout.header;
    const int rows = std::max(2, static_cast<int>(header.height / 0.4F));
    for (int row = 1; row < rows; ++row) {
        const float y = header.top + header.height * static_cast<float>(row) / static_cast<float>(rows);
        const float x = header.left + header.width * sheet.random.uniform(0.3F, 0.8F);
        sheet.rule({{header.left + 0.1F, y}, {header.right() - 0.1F, y}}, thickness);
        sheet.rule({{x, y}, {x, y + header.height / static_cast<float>(rows)}}, thickness);
        constexpr std::array fields{"SUBJECT ID", "DATE", "AGENCY", "REASON", "TAKEN BY", "REMARKS"};
        sheet.letter(fields[(row - 1) % fields.size()], {header.left + 0.15F, y + 0.11F});
    }
    sheet.letter("GENERATED CARD: NOT THE PRINTS OF A PERSON", {header.left + 0.15F, header.top + 0.28F},
                 2.6);
    sheet.write(label, {header.left + 0.9F, header.top + header.height * 1.8F / static_cast<float>(rows)}, 4);
}

class CardTaking {
public:
    CardTaking(CardSheet& sheet, const InkedHands& hands, const CardFaults& faults, GeneratedCard& truth)
        : sheet_(sheet), random_(sheet.random), hands_(hands), faults_(faults), truth_(truth) {}

    void take(Position block, const CardBox& box) {
        using enum Position;
        const bool right = (block == PlainRightThumb || block == PlainRightFour) != faults_.plainHandsSwapped;
        if (isRolledBlock(block)) {
            roll(block, box);
        } else if (block == PlainThumbs) {
            pressPlain(block, LeftThumb, box.centre() - Point{box.width / 4, 0}, 0);
            pressPlain(block, RightThumb, box.centre() + Point{box.width / 4, 0}, 0);
        } else if (isSlap(block)) {
            pressFour(block, box, right);
        } else {
            const Point centre = box.centre() + random_.offset({0.04F, 0.3F});
            pressPlain(block, right ? RightThumb : LeftThumb, centre, random_.bell(0.05F));
        }
    }

private:
    bool has(Position finger) const {
        return finger != Position::Unknown && std::ranges::count(faults_.amputated, finger) == 0;
    }

    cv::Mat1b inked(const GreyImage& print, Position block) const {
        cv::Mat1b ink = asMat(print).clone();
        if (std::ranges::count(faults_.smudged, block) > 0)
            cv::GaussianBlur(ink, ink, {}, 7);
        return ink;
    }

    void roll(Position block, const CardBox& box) {
        const Position finger = faults_.rolled.contains(block) ? faults_.rolled.at(block) : block;
        // Most lie near the middle.
        const float stray = random_.chance(0.25F) ? faults_.stray : faults_.stray / 3;
        const Point centre = box.centre() + random_.offset({stray, stray / 2});
        if (has(finger)) {
            sheet_.press(inked(hands_.rolled.at(codeOf(finger) - 1), block), centre, random_.bell(0.08F));
            truth_.printCentres[block] = centre;
        } else if (faults_.writtenOn) {
            sheet_.write("AMP", box.centre() - Point{0.35F, 0}, 5);
        }
    }

    void pressPlain(Position block, Position finger, Point centre, float radians) {
        if (!has(finger))
            return;
        sheet_.press(inked(hands_.plain.at(codeOf(finger) - 1), block), centre, radians);
        truth_.plainCentres[finger] = centre;
        truth_.printCentres.emplace(block, centre);
    }

    void pressFour(Position block, const CardBox& box, bool right) {
        // From the index finger to the little one: how far each tip stands below the middle finger's.
        constexpr std::array drops{0.28F, 0.0F, 0.16F, 0.62F};
        const float side = right ? 1 : -1;
        const float slant = -side * random_.uniform(-0.08F, 0.3F);
        const float pitch = random_.uniform(0.68F, 0.78F);
        const Point middle = box.centre() + random_.offset({0.06F, 0.12F});
        for (int index = 0; index < 4; ++index) {
            const auto finger = static_cast<Position>((right ? 2 : 7) + index);
            const float across = side * (static_cast<float>(index) - 1.5F);
            const float radians = slant + 0.04F * across + random_.bell(0.03F);
            const Point centre = middle + turned({across * pitch, drops[index] - 0.4F}, unitVector(slant));
            pressPlain(block, finger, centre, radians);
            if (has(finger) && random_.chance(0.6F))
                pressJoint(finger, centre + turned({0, random_.uniform(0.8F, 0.95F)}, unitVector(radians)),
                           radians);
        }
    }

    /// The middle joint has ridges much like those under the tip's pattern.
    void pressJoint(Position finger, Point centre, float radians) {
        cv::Mat1b joint;
        cv::flip(asMat(hands_.rolled.at(codeOf(finger) - 1))(cv::Rect(190, 440, 260, 130)), joint, 1);
        cv::copyMakeBorder(joint, joint, 0, 170, 0, 0, cv::BORDER_REFLECT);
        sheet_.press(joint, centre, radians, random_.uniform(0.4F, 0.9F));
    }

    CardSheet& sheet_;
    Random& random_;
    const InkedHands& hands_;
    const CardFaults& faults_;
    GeneratedCard& truth_;
};

} // namespace

InkedHands::InkedHands(std::uint64_t person, std::uint64_t touch, float damage) {
    for (std::size_t index = 0; index < rolled.size(); ++index) {
        const GeneratedFinger finger(10 * person + 1 + index);
        rolled[index] = inkOnWhite(finger, ImpressionKind::Rolled, touch, damage);
        plain[index] = inkOnWhite(finger, ImpressionKind::Flat, touch, damage);
    }
}

GeneratedCard generateCard(const CardLayout& layout, const InkedHands* hands, const std::string& label,
                           std::uint64_t seed, const CardFaults& faults, const CardScanning& scanning) {
    GeneratedCard card;
    CardSheet sheet(layout, seed);
    drawForm(sheet, layout, label);
    for (const auto& [position, box] : layout.blocks) {
        card.boxCentres[position] = box.centre();
        if (hands)
            CardTaking(sheet, *hands, faults, card).take(position, box);
    }
    for (int note = 0; faults.writtenOn && note < 3; ++note) {
        const CardBox& box = layout.blocks.at(sheet.random.below(static_cast<int>(layout.blocks.size()))).box;
        const Point at = Point{box.left, box.centre().y} + sheet.random.offset({0.3F, box.height / 2});
        sheet.write(sheet.words(5), at, 4);
    }
    for (const float side : {-1.375F, 1.375F})
        if (faults.punched)
            sheet.punch({layout.width / 2 + side, layout.height - 0.45F}, scanning.lid);
    card.page = sheet.scan(scanning);
    for (auto* centres : {&card.boxCentres, &card.printCentres, &card.plainCentres})
        for (auto& [position, centre] : *centres)
            centre = sheet.toPage(centre);
    return card;
}

GreyImage generateCardBack(const CardLayout& layout, const InkedHands& hands, std::uint64_t seed,
                           const CardScanning& scanning) {
    CardSheet sheet(layout, seed);
    sheet.rule({{2, 0.3F}, {2, layout.height - 0.3F}}, 5);
    for (int row = 0; row < static_cast<int>((layout.height - 0.6F) / 0.14F); ++row) {
        const float y = 0.4F + 0.14F * static_cast<float>(row);
        if (row % 11 == 0)
            sheet.rule({{0.2F, y}, {layout.width - 0.2F, y}}, 5);
        else
            sheet.letter(sheet.words(130), {2.1F, y});
        if (row % 11 == 5 && row < 33)
            sheet.press(asMat(hands.rolled.at(row / 11)), {1, y}, 0);
    }
    return sheet.scan(scanning);
}

} // namespace whorl
