#include "engine/formats/manifest/position_names.h"

#include "engine/formats/io/failure.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace whorl {
namespace {

struct PositionText {
    Q_DECLARE_TR_FUNCTIONS(PositionText)
};

struct NamedPosition {
    int code;
    const char* name;
};

constexpr std::array positionTable = std::to_array<NamedPosition>({
    {0, QT_TRANSLATE_NOOP("PositionText", "Unknown finger")},
    {1, QT_TRANSLATE_NOOP("PositionText", "Right thumb")},
    {2, QT_TRANSLATE_NOOP("PositionText", "Right index")},
    {3, QT_TRANSLATE_NOOP("PositionText", "Right middle")},
    {4, QT_TRANSLATE_NOOP("PositionText", "Right ring")},
    {5, QT_TRANSLATE_NOOP("PositionText", "Right little")},
    {6, QT_TRANSLATE_NOOP("PositionText", "Left thumb")},
    {7, QT_TRANSLATE_NOOP("PositionText", "Left index")},
    {8, QT_TRANSLATE_NOOP("PositionText", "Left middle")},
    {9, QT_TRANSLATE_NOOP("PositionText", "Left ring")},
    {10, QT_TRANSLATE_NOOP("PositionText", "Left little")},
    {11, QT_TRANSLATE_NOOP("PositionText", "Plain right thumb")},
    {12, QT_TRANSLATE_NOOP("PositionText", "Plain left thumb")},
    {13, QT_TRANSLATE_NOOP("PositionText", "Plain right four fingers")},
    {14, QT_TRANSLATE_NOOP("PositionText", "Plain left four fingers")},
    {15, QT_TRANSLATE_NOOP("PositionText", "Plain thumbs")},
    {16, QT_TRANSLATE_NOOP("PositionText", "Right extra digit")},
    {17, QT_TRANSLATE_NOOP("PositionText", "Left extra digit")},
    {18, QT_TRANSLATE_NOOP("PositionText", "Unknown friction ridge")},
    {19, QT_TRANSLATE_NOOP("PositionText", "Joint or tip")},
    {20, QT_TRANSLATE_NOOP("PositionText", "Unknown palm")},
    {21, QT_TRANSLATE_NOOP("PositionText", "Right full palm")},
    {22, QT_TRANSLATE_NOOP("PositionText", "Right writer's palm")},
    {23, QT_TRANSLATE_NOOP("PositionText", "Left full palm")},
    {24, QT_TRANSLATE_NOOP("PositionText", "Left writer's palm")},
    {25, QT_TRANSLATE_NOOP("PositionText", "Right lower palm")},
    {26, QT_TRANSLATE_NOOP("PositionText", "Right upper palm")},
    {27, QT_TRANSLATE_NOOP("PositionText", "Left lower palm")},
    {28, QT_TRANSLATE_NOOP("PositionText", "Left upper palm")},
    {29, QT_TRANSLATE_NOOP("PositionText", "Right palm, other")},
    {30, QT_TRANSLATE_NOOP("PositionText", "Left palm, other")},
    {31, QT_TRANSLATE_NOOP("PositionText", "Right interdigital")},
    {32, QT_TRANSLATE_NOOP("PositionText", "Right thenar")},
    {33, QT_TRANSLATE_NOOP("PositionText", "Right hypothenar")},
    {34, QT_TRANSLATE_NOOP("PositionText", "Left interdigital")},
    {35, QT_TRANSLATE_NOOP("PositionText", "Left thenar")},
    {36, QT_TRANSLATE_NOOP("PositionText", "Left hypothenar")},
    {codeOf(Position::Iris), QT_TRANSLATE_NOOP("PositionText", "Iris")},
    {codeOf(Position::RightIris), QT_TRANSLATE_NOOP("PositionText", "Right iris")},
    {codeOf(Position::LeftIris), QT_TRANSLATE_NOOP("PositionText", "Left iris")},
});

constexpr std::array otherPositionNames = std::to_array<NamedPosition>({
    {13, "right four"},
    {13, "right slap"},
    {14, "left four"},
    {14, "left slap"},
    {15, "thumbs"},
    {15, "both thumbs"},
    {19, "joint"},
    {19, "tip"},
    {20, "palm"},
    {21, "right palm"},
    {23, "left palm"},
});

/// The words that tell one position from another, in lower case and one spelling each.
QStringList positionWords(const QString& text) {
    static const QRegularExpression wordBreak(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    static const QHash<QString, QString> spellings = {
        {"l", "left"},  {"r", "right"},  {"fore", "index"}, {"forefinger", "index"}, {"pinky", "little"},
        {"4", "four"},  {"eye", "iris"}, {"flat", "plain"}, {"finger", ""},          {"fingers", ""},
        {"rolled", ""}, {"hand", ""},    {"s", ""},         {"writers", "writer"}};
    QStringList words;
    for (const QString& written : text.split(wordBreak, Qt::SkipEmptyParts)) {
        const QString word = written.toLower();
        words += spellings.value(word, word);
    }
    return words;
}

QString inAnyOrder(QStringList words) {
    words.sort();
    return words.join(QString());
}

QHash<QString, Position> positionsByWords() {
    QHash<QString, Position> positions;
    const auto add = [&](const QString& name, int code) {
        const QStringList words = positionWords(name);
        positions.insert(inAnyOrder(words), static_cast<Position>(code));
        positions.insert(words.join(QString()), static_cast<Position>(code));
    };
    for (const auto& [code, name] : positionTable) {
        add(PositionText::tr(name), code);
        add(name, code);
    }
    for (const auto& [code, name] : otherPositionNames)
        add(name, code);
    return positions;
}

} // namespace

std::optional<Position> positionFromText(const QString& text) {
    // A spreadsheet may have formatted the code with decimals.
    static const QRegularExpression number(R"(^\s*(\d{1,4})(?:[.,]0{1,2})?\s*$)");
    if (const auto match = number.match(text); match.hasMatch())
        return frictionRidgePosition(match.capturedView(1).toInt());
    static const QHash<QString, Position> positions = positionsByWords();
    const auto found = positions.find(inAnyOrder(positionWords(text)));
    return found == positions.end() ? std::nullopt : std::optional(*found);
}

Position parsePosition(const QString& text) {
    if (const auto position = positionFromText(text))
        return *position;
    fail(PositionText::tr("\"%1\" is not a position. Give a code (0 unknown, 1 to 10 fingers, 11 to 15 "
                          "plain, 19 joint or tip, 20 and up palms) or a name such as right-thumb or "
                          "left-iris.")
             .arg(text));
}

QString positionKey(Position position) {
    switch (position) {
    case Position::Iris:
        return "iris";
    case Position::RightIris:
        return "right-iris";
    case Position::LeftIris:
        return "left-iris";
    default:
        return QString::number(codeOf(position));
    }
}

QString positionName(Position position) {
    const auto* named = std::ranges::find(positionTable, codeOf(position), &NamedPosition::code);
    return named != positionTable.end() ? PositionText::tr(named->name)
                                        : PositionText::tr("Position %1").arg(codeOf(position));
}

std::vector<Position> namedPositions() {
    std::vector<Position> positions;
    positions.reserve(positionTable.size());
    for (const NamedPosition& named : positionTable)
        positions.push_back(static_cast<Position>(named.code));
    return positions;
}

} // namespace whorl
