#pragma once

#include "engine/workflows/cards/card_item.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace whorl {

/// What staff copy from a card's header.
class CardForm : public QWidget {
    Q_OBJECT
public:
    CardForm();

    void show(const CardItem& item);
    /// Leaves out a date that cannot be read. `investigation` is for a card that becomes one for elimination.
    void fill(CardItem& item, const QString& investigation) const;
    /// Emits any change that is still due.
    void flush();
    /// If a date cannot be read, says why and puts the cursor there.
    bool isSound();
    void focusSubject();

signals:
    /// Once typing pauses.
    void edited();
    void entered();

private:
    QLineEdit* subject_;
    QLineEdit* name_;
    QLineEdit* born_;
    QLineEdit* taken_;
    QCheckBox* elimination_;
    QLabel* objection_;
    QTimer editDue_;
};

} // namespace whorl
