#include "engine/formats/card_layout/layout_file.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/formats/manifest/position_names.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>

namespace whorl {
namespace {

constexpr int layoutFormat = 1;

struct LayoutText {
    Q_DECLARE_TR_FUNCTIONS(CardLayout)
};

template <std::size_t count>
std::array<float, count> inchesIn(const QJsonValue& value, const QString& what) {
    const QJsonArray list = value.toArray();
    if (list.size() != count ||
        !std::all_of(list.begin(), list.end(), [](auto one) { return one.isDouble(); }))
        fail(LayoutText::tr("%1 must be a list of %2 numbers, in inches").arg(what).arg(count));
    std::array<float, count> inches{};
    std::transform(list.begin(), list.end(), inches.begin(), [](auto one) { return one.toDouble(); });
    return inches;
}

CardBox boxIn(const QJsonValue& value, const QString& what) {
    const auto [left, top, width, height] = inchesIn<4>(value, what);
    return {left, top, width, height};
}

QJsonArray inchesOut(std::initializer_list<float> inches) {
    QJsonArray list;
    for (const float length : inches)
        list.append(std::round(length * 1000.0) / 1000);
    return list;
}

QJsonArray boxOut(const CardBox& box) {
    return inchesOut({box.left, box.top, box.width, box.height});
}

} // namespace

void checkCardLayout(const CardLayout& layout) {
    constexpr float smallestCard = 3, largestCard = 17, smallestBox = 0.5F, largestBox = 8, slack = 0.11F;
    constexpr std::size_t mostLines = 100;
    const auto onCard = [&](Point at) {
        return at.x >= -slack && at.y >= -slack && at.x <= layout.width + slack &&
               at.y <= layout.height + slack;
    };
    const auto checkBox = [&](const CardBox& box, const QString& what, float largest) {
        if (std::min(box.width, box.height) < smallestBox || std::max(box.width, box.height) > largest ||
            !onCard({box.left, box.top}) || !onCard({box.right(), box.bottom()}))
            fail(LayoutText::tr("%1: its box must lie on the card, and be from %2 to %3 inches a side")
                     .arg(what, QString::number(smallestBox), QString::number(largest)));
    };
    if (layout.name.empty())
        fail(LayoutText::tr("the layout has no name"));
    if (std::min(layout.width, layout.height) < smallestCard ||
        std::max(layout.width, layout.height) > largestCard)
        fail(LayoutText::tr("a card is from %1 to %2 inches a side").arg(smallestCard).arg(largestCard));
    checkBox(layout.header, LayoutText::tr("Header"), largestCard);
    if (layout.blocks.empty())
        fail(LayoutText::tr("the layout has no blocks"));
    Position last = Position::Unknown;
    for (const auto& [position, box] : layout.blocks) {
        if (position <= std::exchange(last, position) || position > Position::PlainThumbs)
            fail(LayoutText::tr("%1: a layout has positions 1 to 15, each once").arg(positionName(position)));
        checkBox(box, positionName(position), largestBox);
    }
    std::size_t level = 0;
    for (const auto& [from, to] : layout.lines) {
        if ((from.x == to.x) == (from.y == to.y) || !onCard(from) || !onCard(to))
            fail(LayoutText::tr("each line must be level or upright, and lie on the card"));
        level += from.y == to.y;
    }
    if (level < 2 || layout.lines.size() < level + 2 || layout.lines.size() > mostLines)
        fail(
            LayoutText::tr("a card is found by its printed lines: the layout needs two level and two upright "
                           "ones, and no more than %1 in all")
                .arg(mostLines));
}

CardLayout readCardLayout(ByteView content) {
    QJsonParseError error{};
    const QJsonObject file = QJsonDocument::fromJson(asText(content).toByteArray(), &error).object();
    if (error.error != QJsonParseError::NoError)
        fail(LayoutText::tr("this is not a card layout, which is JSON in UTF-8: %1 on line %2")
                 .arg(error.errorString())
                 .arg(1 + std::count(content.begin(),
                                     content.begin() +
                                         std::min<std::ptrdiff_t>(error.offset, std::ssize(content)),
                                     '\n')));
    if (file["format"] != layoutFormat)
        fail(LayoutText::tr("this is not a card layout, which has \"format\": %1").arg(layoutFormat));
    const auto [width, height] = inchesIn<2>(file["size"], QStringLiteral("\"size\""));
    CardLayout layout{file["name"].toString().trimmed().toStdString(),     width, height,
                      boxIn(file["header"], QStringLiteral("\"header\"")), {},    {}};
    const QJsonObject blocks = file["blocks"].toObject();
    for (auto block = blocks.begin(); block != blocks.end(); ++block)
        layout.blocks.push_back(
            {parsePosition(block.key()), boxIn(block.value(), LayoutText::tr("block %1").arg(block.key()))});
    std::ranges::sort(layout.blocks, {}, &CardLayout::Block::position);
    for (const auto line : file["lines"].toArray()) {
        const auto [x, y, otherX, otherY] = inchesIn<4>(line, LayoutText::tr("each line"));
        layout.lines.push_back(
            {{std::min(x, otherX), std::min(y, otherY)}, {std::max(x, otherX), std::max(y, otherY)}});
    }
    checkCardLayout(layout);
    return layout;
}

Bytes writeCardLayout(const CardLayout& layout) {
    QJsonObject blocks;
    for (const auto& [position, box] : layout.blocks)
        blocks.insert(positionKey(position), boxOut(box));
    QJsonArray lines;
    for (const auto& [from, to] : layout.lines)
        lines.append(inchesOut({from.x, from.y, to.x, to.y}));
    const QByteArray text = QJsonDocument(QJsonObject{{"format", layoutFormat},
                                                      {"name", QString::fromStdString(layout.name)},
                                                      {"size", inchesOut({layout.width, layout.height})},
                                                      {"header", boxOut(layout.header)},
                                                      {"blocks", blocks},
                                                      {"lines", lines}})
                                .toJson();
    return {text.begin(), text.end()};
}

} // namespace whorl
