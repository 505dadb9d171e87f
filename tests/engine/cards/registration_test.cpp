#include "engine/cards/blocks.h"
#include "engine/cards/cut_features.h"
#include "engine/cards/cutting.h"
#include "engine/cards/slap.h"
#include "engine/extraction/extractor.h"
#include "engine/workflows/cards/card_view.h"
#include "tests/engine/workflows/cards/card_folder.h"
#include "tests/support/test_registry.h"

#include <algorithm>

namespace whorl {

class RegistrationTest : public QObject {
    Q_OBJECT
private slots:
    void aCardIsFoundHoweverItLies() {
        constexpr float degree = pi / 180;
        for (const CardScanning& scanning : {CardScanning{300, 10 * degree, 245, 0},
                                             {300, 80 * degree, 20, 0},
                                             {400, pi, 245, 0.6F},
                                             {600, -93 * degree, 20, 0.3F}}) {
            const GeneratedCard card = generateCard(shippedLayout(), &test::handsOf(1), "", 5, {}, scanning);
            const auto found = findCard(card.page, {&shippedLayout(), 1});
            QVERIFY(found);
            QVERIFY(std::abs(found->placement.ppi / scanning.ppi - 1) < 0.005);
            for (const auto& [position, box] : shippedLayout().blocks)
                QVERIFY(length(found->placement.toPage(box.centre()) - card.boxCentres.at(position)) <
                        0.03 * scanning.ppi);
        }
    }

    void aSecondCardOnThePageIsSeen() {
        const std::span layouts(&shippedLayout(), 1);
        const auto showsTwo = [&](const GreyImage& left, const GreyImage& right) {
            GreyImage page(left.width() + right.width(), std::max(left.height(), right.height()), 245);
            for (int y = 0; y < left.height(); ++y)
                std::copy_n(left.row(y), left.width(), page.row(y));
            for (int y = 0; y < right.height(); ++y)
                std::copy_n(right.row(y), right.width(), page.row(y) + left.width());
            return showsAnotherCard(page, layouts, findCard(page, layouts).value());
        };
        const GreyImage card = test::cardPage(1, 0, {}, {.ppi = 300, .radians = 0.02F});
        QVERIFY(showsTwo(card, card));
        QVERIFY(showsTwo(card, test::cardPage(1, 1, {}, {.ppi = 300, .radians = pi - 0.1F})));
        QVERIFY(!showsTwo(
            card, generateCardBack(shippedLayout(), test::handsOf(1), 1, {.ppi = 300, .radians = 0.02F})));
        QVERIFY(!showsAnotherCard(card, layouts, findCard(card, layouts).value()));
    }

    void aBackAPrintAndAnEmptyGlassAreNoCards() {
        for (const GreyImage& page :
             {generateCardBack(shippedLayout(), test::handsOf(1), 1, {.ppi = 300}),
              test::handsOf(1).rolled[0], GreyImage(2550, 3300, 240), GreyImage(1, 9000)})
            QVERIFY2(!findCard(page, {&shippedLayout(), 1}), QByteArray::number(page.width()));
    }

    void aPrintIsFollowedOverItsLines() {
        const GeneratedCard card = generateCard(shippedLayout(), &test::handsOf(1), "", 3, {.stray = 0.45F});
        const CardPlacement placement = findCard(card.page, {&shippedLayout(), 1})->placement;
        const std::vector<BlockCut> cuts = cutBlocks(card.page, shippedLayout(), placement);
        int crossing = 0;
        for (int block = 0; block < 10; ++block) {
            const auto position = static_cast<Position>(block + 1);
            const Point print = card.printCentres.at(position);
            crossing += std::abs(print.x - card.boxCentres.at(position).x) > 125;
            QVERIFY(std::abs(print.x - cuts[block].cut.centre.x) < 150);
        }
        QVERIFY(crossing > 0);
    }

    void aLowerJointDoesNotStandInForAnAbsentFinger() {
        for (const Position absent : fingersIn(Position::PlainLeftFour)) {
            const GeneratedCard card =
                generateCard(shippedLayout(), &test::handsOf(1), "", codeOf(absent), {.amputated = {absent}});
            const Cutout block{card.boxCentres.at(Position::PlainLeftFour), 0, 1600, 1000};
            const std::vector<Cutout> fingers =
                splitSlap(extractCutFeatures(cutOut(card.page, block), 500, 0).field, 4, 500);
            QCOMPARE(fingers.size(), 3);
            auto found = fingers.begin();
            for (const Position finger : fingersIn(Position::PlainLeftFour))
                if (finger != absent)
                    QVERIFY(length(block.toImage(found++->centre) - card.plainCentres.at(finger)) < 125);
        }
    }

    void aSquareCutHasThePagesOwnPixels() {
        const GreyImage& print = test::handsOf(1).rolled[0];
        const GreyImage piece = cutOut(print, onWholePixels({{300.3F, 310.8F}, pi / 2 + 0.001F, 101, 80}));
        QCOMPARE(piece(0, 0), print(340, 261));
        QCOMPARE(piece(100, 79), print(261, 361));
    }

    void linesAndHolesLeaveNoMinutiae() {
        const GreyImage& clean = test::handsOf(1).rolled[1];
        const Point hole{420, 400};
        GreyImage marked = clean;
        for (int y = 0; y < marked.height(); ++y)
            for (int x = 0; x < marked.width(); ++x)
                if (std::abs(x - 200) < 3 || std::abs(y - 250) < 3 ||
                    length(Point{static_cast<float>(x), static_cast<float>(y)} - hole) < 62)
                    marked(x, y) = 25;
        const auto onFurniture = [&](const PrintFeatures& features) {
            return std::ranges::count_if(features.minutiae, [&](const Minutia& minutia) {
                return std::abs(minutia.position.x - 200) < 6 || std::abs(minutia.position.y - 250) < 6 ||
                       length(minutia.position - hole) < 66;
            });
        };
        const PrintFeatures features = extractCutFeatures(marked, workingPpi, 0);
        QVERIFY(onFurniture(extractFeatures(marked, workingPpi)) > 0);
        QCOMPARE(onFurniture(features), 0);
        QVERIFY(10 * features.minutiae.size() > 7 * extractFeatures(clean, workingPpi).minutiae.size());
    }

    void aLayoutDrawnRoughlyFindsOtherCardsOfItsForm() {
        CardLayout form{"Other", 7, 9, {0, 0, 7, 2}, {}, {}};
        for (int block = 0; block < 10; ++block)
            form.blocks.push_back({static_cast<Position>(block + 1),
                                   {0.3F + 1.6F * static_cast<float>(block % 4),
                                    2.2F + 1.9F * static_cast<float>(block - block % 4) / 4, 1.6F, 1.9F}});
        for (const auto& [position, box] : form.blocks)
            form.lines.insert(form.lines.end(), {{{box.left, box.top}, {box.right(), box.top}},
                                                 {{box.left, box.top}, {box.left, box.bottom()}},
                                                 {{box.left, box.bottom()}, {box.right(), box.bottom()}},
                                                 {{box.right(), box.top}, {box.right(), box.bottom()}}});
        const GeneratedCard sample = generateCard(form, nullptr, "", 1, {}, {.ppi = 300, .radians = 0.03F});
        const CardView view = CardView::ofWholePage(sample.page, 300, 0);
        const auto drawnAt = [&](Position position) {
            return view.fromPage({sample.boxCentres.at(position)}).centre;
        };
        const Point corner = drawnAt(Position::RightThumb) - form.blocks[0].box.centre() * 500;
        LayoutDrawing drawing{
            {corner + Point{1750, 2250}, 0, 3500, 4500}, {corner + Point{1750, 500}, 0, 3500, 1000}, {}};
        for (const auto& [position, box] : form.blocks)
            drawing.blocks[position] = {drawnAt(position) + Point{12, -15}, 0, 780, 970};
        const std::array layouts{shippedLayout(), layoutFromDrawing(sample.page, view, drawing, "Other")};

        const GeneratedCard card =
            generateCard(form, &test::handsOf(1), "", 2, {}, {.ppi = 400, .radians = pi - 0.05F});
        const auto found = findCard(card.page, layouts);
        QVERIFY(found && found->layout == 1);
        for (const auto& [position, box] : layouts[1].blocks)
            QVERIFY(length(found->placement.toPage(box.centre()) - card.boxCentres.at(position)) < 8);
    }
};

WHORL_TEST(RegistrationTest)

} // namespace whorl

#include "registration_test.moc"
