#pragma once

#include <QDialog>

#include <functional>

class QFormLayout;
class QLabel;

namespace whorl {

/// A few labelled fields and a button. It deletes itself.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    /// Returns why the answers will not do, which keeps the dialog open; or acts on them.
    using Answer = std::function<QString()>;

    FormDialog(QWidget* parent, const QString& title, const QString& verb);

    /// The label is its accessible name too.
    template <class Field>
    Field* add(const QString& label, Field* field) {
        addRow(label, field);
        return field;
    }
    QLabel* addText(const QString& text, bool quiet = true);
    void showRow(QWidget* field, bool shown);
    void ask(Answer answer);

    void accept() override;

private:
    void addRow(const QString& label, QWidget* field);

    QFormLayout* form_;
    QLabel* objection_;
    Answer answer_;
};

} // namespace whorl
