#pragma once

#include "app/gui/common/print_presenter.h"
#include "app/gui/common/workbench.h"
#include "app/gui/enrol/enrol_queue.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace whorl {

class NumberField;
class PositionField;

/// Beside the queue: the subject, position and resolution of the selected files, and the current one's print.
class QueueEditor : public QWidget {
    Q_OBJECT
public:
    QueueEditor(Workbench& workbench, EnrolQueue& queue);

    void setRows(std::vector<int> selected, int current);
    void focusField(int column);
    /// Applies a resolution that is still being typed.
    void commit();
    void askHowToRead();
    /// Of the current row, which thereby becomes an iris.
    void askForIrisOutline();

signals:
    /// Enter was pressed in a field.
    void entered();

private:
    void fillFields();
    void showCurrent();
    void listParts(const QueueRow& row);

    EnrolQueue& queue_;
    std::vector<int> selected_;
    int current_ = -1;
    QLabel* heading_;
    QWidget* fields_;
    QLineEdit* subject_;
    PositionField* position_;
    NumberField* ppi_;
    QTimer typing_;
    QLabel* remarks_;
    QComboBox* parts_;
    PrintCanvas* canvas_;
    PrintPresenter presenter_;
    std::optional<PrintOrigin> previewed_;
};

} // namespace whorl
