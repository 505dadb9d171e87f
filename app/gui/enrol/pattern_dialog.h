#pragma once

#include "app/gui/common/task.h"
#include "engine/formats/manifest/folder_pattern.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace whorl {

/// Reads subjects and positions from a folder's file names, showing what each file would become as the
/// pattern is typed.
class PatternDialog : public QDialog {
    Q_OBJECT
public:
    using Answered = std::function<void(const std::vector<ManifestRow>&)>;

    /// Asks for a folder, then for the pattern.
    static void ask(QWidget* parent, const Answered& answered);

    PatternDialog(QWidget* parent, const QString& folder);

    /// The files that fit.
    const std::vector<ManifestRow>& rows() const;

private:
    class Preview;

    void match();
    void showProblem(const QString& problem);

    QString folder_;
    std::optional<QStringList> files_;
    QLineEdit* pattern_;
    Preview* preview_;
    QLabel* summary_;
    QPushButton* add_ = nullptr;
    Task working_;
};

} // namespace whorl
