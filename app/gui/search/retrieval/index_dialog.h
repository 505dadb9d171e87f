#pragma once

#include "app/gui/common/task.h"
#include "engine/indexing/index_settings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace whorl {

class Workbench;

/// Builds one of the case's indexes with chosen settings, or removes it.
class IndexDialog : public QDialog {
    Q_OBJECT
public:
    IndexDialog(Workbench& workbench, QWidget* parent);

private:
    QWidget* makeCodesPage();
    QWidget* makeHashingPage();
    IndexSettings settings() const;
    void showStored();
    /// `work` returns what to say of it.
    void change(const std::function<QString(const QString& casePath, const Job&)>& work);

    Workbench& workbench_;
    QComboBox* method_;
    QSpinBox* references_;
    QSpinBox* base_;
    QComboBox* choice_;
    QSpinBox* radius_;
    QSpinBox* tables_;
    QSpinBox* hashes_;
    QDoubleSpinBox* width_;
    QCheckBox* whiten_;
    QLabel* state_;
    Task reading_;
    Task changing_;
};

} // namespace whorl
