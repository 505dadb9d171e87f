#include "app/gui/common/fields.h"

#include "engine/formats/manifest/position_names.h"

#include <QRegularExpressionValidator>

namespace whorl {

NumberField::NumberField(const QString& accessibleName, const QString& placeholder) {
    setAccessibleName(accessibleName);
    setPlaceholderText(placeholder);
    setValidator(new QRegularExpressionValidator(QRegularExpression("([1-9][0-9]{0,4})?"), this));
}

std::optional<int> NumberField::number() const {
    return text().isEmpty() ? std::nullopt : std::optional(text().toInt());
}

void NumberField::setNumber(std::optional<double> number) {
    setText(number ? QString::number(qRound(*number)) : QString());
}

PositionField::PositionField(const QString& unknownText, bool (*wanted)(Position)) {
    addItem(unknownText, codeOf(Position::Unknown));
    for (const Position named : namedPositions())
        if (named != Position::Unknown && wanted(named))
            addItem(positionName(named), codeOf(named));
    setMaxVisibleItems(16);
}

Position PositionField::position() const {
    return static_cast<Position>(currentData().toInt());
}

void PositionField::setPosition(std::optional<Position> position) {
    setCurrentIndex(position ? findData(codeOf(*position)) : -1);
}

} // namespace whorl
