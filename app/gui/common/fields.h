#pragma once

#include "engine/core/position.h"

#include <QComboBox>
#include <QLineEdit>

namespace whorl {

/// A whole number above 0, or nothing.
class NumberField : public QLineEdit {
public:
    NumberField(const QString& accessibleName, const QString& placeholder);

    std::optional<int> number() const;
    void setNumber(std::optional<double> number);
};

class PositionField : public QComboBox {
public:
    /// Lists the named positions that `wanted` accepts, the unknown one as `unknownText`.
    PositionField(const QString& unknownText, bool (*wanted)(Position));

    Position position() const;
    /// Nothing leaves the field blank.
    void setPosition(std::optional<Position> position);

protected:
    /// Keeps typed letters from the canvas's keys, so that typing a name picks it.
    bool event(QEvent* event) override;
};

/// A line edit has its own use for some keys, such as Ctrl+E. This leaves them to the menus.
void leaveKeysToMenus(QLineEdit& field, const QList<QKeySequence>& keys);

} // namespace whorl
