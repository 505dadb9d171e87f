#include "app/gui/common/fields.h"

#include "engine/formats/manifest/position_names.h"

#include <QKeyEvent>
#include <QRegularExpressionValidator>

#include <algorithm>

namespace whorl {
namespace {

/// Null unless the event asks whether the widget wants a key that a shortcut has.
const QKeyEvent* contestedKey(const QEvent* event) {
    return event->type() == QEvent::ShortcutOverride ? static_cast<const QKeyEvent*>(event) : nullptr;
}

class MenuKeyFilter : public QObject {
public:
    MenuKeyFilter(QObject* parent, QList<QKeySequence> keys) : QObject(parent), keys_(std::move(keys)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QKeyEvent* key = contestedKey(event);
        return key && keys_.contains(QKeySequence(key->keyCombination()));
    }

private:
    QList<QKeySequence> keys_;
};

} // namespace

void leaveKeysToMenus(QLineEdit& field, const QList<QKeySequence>& keys) {
    field.installEventFilter(new MenuKeyFilter(&field, keys));
}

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
    std::vector<Position> positions = namedPositions();
    // Eyes come ahead of the many kinds of palm.
    std::ranges::stable_partition(positions,
                                  [](Position named) { return isFingerprint(named) || isIris(named); });
    for (const Position named : positions)
        if (named != Position::Unknown && wanted(named))
            addItem(positionName(named), codeOf(named));
    setMaxVisibleItems(16);
}

bool PositionField::event(QEvent* event) {
    const QKeyEvent* key = contestedKey(event);
    if (key && !key->text().isEmpty() && key->text().front().isLetter() &&
        !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        event->accept();
        return true;
    }
    return QComboBox::event(event);
}

Position PositionField::position() const {
    return static_cast<Position>(currentData().toInt());
}

void PositionField::setPosition(std::optional<Position> position) {
    setCurrentIndex(position ? findData(codeOf(*position)) : -1);
}

} // namespace whorl
