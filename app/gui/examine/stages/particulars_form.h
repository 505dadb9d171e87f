#pragma once

#include "app/gui/examine/state/casework.h"

#include <QPlainTextEdit>

class QLineEdit;

namespace whorl {

/// Stores what is typed: at a pause, and before the user leaves it.
class TypingPause : public QTimer {
public:
    TypingPause(Casework& casework, QWidget& field, const std::function<void()>& store);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void settle();

    std::function<void()> store_;
};

QPlainTextEdit* makeNotesField(const QString& accessibleName);

/// The reference, source and notes of an investigation, an exhibit or a mark. Nothing needs saving.
class ParticularsForm : public QWidget {
    Q_OBJECT
public:
    /// For a mark, with the reference of its exhibit.
    using Store = std::function<void(const Particulars&, const QString& exhibit)>;

    ParticularsForm(Casework& casework, const QString& sourceLabel, bool withExhibit);

    /// `key` tells one thing from another: what the user is typing about the same thing is left alone. With
    /// no `store` the fields cannot be changed.
    void present(qint64 key, const Particulars& particulars, const QString& exhibit, Store store);

private:
    void storeFields();

    QLineEdit* exhibit_;
    QLineEdit* reference_;
    QLineEdit* source_;
    QPlainTextEdit* notes_;
    TypingPause* pause_;
    qint64 key_ = 0;
    Store store_;
};

} // namespace whorl
