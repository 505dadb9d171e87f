#pragma once

#include "app/gui/common/print_loading.h"
#include "app/gui/common/task.h"
#include "widgets/iris/iris_editor.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QSpinBox;

namespace whorl {

class Workbench;

/// Corrects an iris's outline by dragging or typing, and shows the mask, strip and quality that result.
class IrisDialog : public QDialog {
    Q_OBJECT
public:
    /// Nothing stands for the outline that Whorl finds.
    using Answered = std::function<void(const std::optional<GivenOutline>&)>;

    static void ask(QWidget* parent, const PrintOrigin& origin, const Answered& answered);
    /// Asks, then changes the stored sample through `saving`, and calls `saved`.
    static void correctStored(QWidget* parent, Workbench& workbench, Task& saving, SampleId sample,
                              const std::function<void()>& saved);

private:
    struct Shown {
        std::shared_ptr<const Eye> eye;
        std::shared_ptr<const PrintScene> scene;
    };

    IrisDialog(QWidget* parent, const PrintOrigin& origin);

    QLayout* makeNumbers();
    void takeNumbers();
    void change(const std::optional<GivenOutline>& given);
    void undo();
    void encode();
    void present(const Shown& shown);

    PrintCanvas* canvas_;
    IrisEditor editor_;
    /// x, y and radius of the pupil, then of the limbus.
    std::array<QSpinBox*, 6> numbers_{};
    QLabel* verdict_;
    QPushButton* save_ = nullptr;
    QPushButton* undo_ = nullptr;
    std::shared_ptr<const Eye> eye_;
    /// The last is the present one.
    std::vector<std::optional<GivenOutline>> history_;
    Task encoding_;
};

} // namespace whorl
