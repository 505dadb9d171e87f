#include "engine/formats/minutiae/xyt.h"

#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/formats/minutiae/conventions.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

namespace whorl {
namespace {

struct XytText {
    Q_DECLARE_TR_FUNCTIONS(XytText)
};

constexpr std::size_t maxXytBytes = std::size_t{100} * maxRecordMinutiae;

struct XytLine {
    int x = 0;
    int y = 0;
    int angle = 0;
    int quality = unreportedQuality;
};

std::optional<XytLine> parseXytLine(const QString& line) {
    static const QRegularExpression numbers(
        R"(^\s*(\d{1,5})\s+(\d{1,5})\s+(-?\d{1,3})(?:\s+(\d{1,3}))?\s*$)");
    const auto match = numbers.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const auto at = [&](int group) { return match.capturedView(group).toInt(); };
    return XytLine{at(1), at(2), at(3), match.hasCaptured(4) ? std::min(at(4), 100) : unreportedQuality};
}

std::vector<XytLine> parseXytLines(ByteView content) {
    if (content.size() > maxXytBytes)
        fail(XytText::tr("too long for a list of at most %L1 minutiae.").arg(maxRecordMinutiae));
    std::vector<XytLine> lines;
    QTextStream stream(asText(content).toByteArray());
    for (int number = 1; !stream.atEnd(); ++number) {
        const QString text = stream.readLine();
        if (text.trimmed().isEmpty())
            continue;
        const auto line = parseXytLine(text);
        if (!line || std::abs(line->angle) > 360)
            fail(XytText::tr("line %1: expected x, y, an angle in degrees and a quality, as whole numbers.")
                     .arg(number));
        lines.push_back(*line);
    }
    return lines;
}

/// `mindtct -m1` writes INCITS 378's conventions under the same ending; read as NBIS's they would mirror the
/// print. Its angles give it away: mindtct knows 32 directions, and writes them here in units of two degrees.
bool writtenAsIncits(const std::vector<XytLine>& lines) {
    constexpr double step = 180.0 / 32;
    const auto nearestStep = [](const XytLine& line) { return std::lround(line.angle / step); };
    const auto onStep = [&](const XytLine& line) {
        return line.angle >= 0 && line.angle < 180 && std::abs(line.angle - nearestStep(line) * step) < 1;
    };
    return lines.size() >= 8 && std::ranges::all_of(lines, onStep) &&
           std::ranges::any_of(lines, [&](const XytLine& line) { return nearestStep(line) % 2 == 1; });
}

} // namespace

bool looksLikeXyt(ByteView content) {
    QTextStream stream(asText(content.first(std::min<std::size_t>(content.size(), 256))).toByteArray());
    stream.skipWhiteSpace();
    return parseXytLine(stream.readLine()).has_value();
}

PrintFeatures readXyt(ByteView content, double ppi) {
    const std::vector<XytLine> lines = parseXytLines(content);
    if (lines.empty())
        fail(XytText::tr("the file lists no minutiae."));
    // The file has no size: leave the same margin beyond the minutiae as before them.
    const auto [left, right] = std::ranges::minmax(lines, {}, &XytLine::x);
    const auto [low, high] = std::ranges::minmax(lines, {}, &XytLine::y);
    const int height = std::min(low.y + high.y, std::max(high.y, maxRecordCoordinate));
    const double scale = workingPpi / ppi;
    const bool incits = writtenAsIncits(lines);

    PrintFeatures features;
    features.width = static_cast<int>(std::lround((left.x + right.x) * scale));
    features.height = static_cast<int>(std::lround(height * scale));
    features.quality = unreportedQuality;
    for (const XytLine& line : lines) {
        const Point place{static_cast<float>(line.x), static_cast<float>(incits ? line.y : height - line.y)};
        features.minutiae.push_back({rescaled(place, scale),
                                     directionFromDegrees(incits ? line.angle * 2 : line.angle + 180),
                                     MinutiaType::Unknown, line.quality});
    }
    finishRecordFeatures(features);
    return features;
}

Bytes writeXyt(const PrintFeatures& features) {
    QByteArray text;
    for (const Minutia& minutia : features.minutiae)
        text += QString("%1 %2 %3 %4\n")
                    .arg(recordCoordinate(minutia.position.x))
                    .arg(recordCoordinate(features.height - std::round(minutia.position.y)))
                    .arg(directionInSteps(minutia.direction + pi, 360))
                    .arg(std::clamp(minutia.quality, 0, 100))
                    .toLatin1();
    return {text.begin(), text.end()};
}

} // namespace whorl
