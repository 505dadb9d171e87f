#pragma once

#include "app/gui/common/paged_model.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/studies/study.h"

#include <QTabWidget>

class QLineEdit;
class QListWidget;

namespace whorl {

class PositionField;
class Table;
class Workbench;

/// Picks many prints: files and folders, or subjects of the open case's gallery.
class PrintChooser : public QTabWidget {
    Q_OBJECT
public:
    PrintChooser(Workbench& workbench, const QStringList& files);

    /// Empty while the gallery is chosen.
    QStringList files() const;
    std::optional<GalleryChoice> gallery() const;

private:
    QWidget* makeFilesTab();
    QWidget* makeGalleryTab();
    void listSubjectsOf(const QString& casePath);

    QListWidget* files_;
    QLineEdit* filter_;
    PositionField* finger_;
    PagedModel<Subject>* subjects_;
    Table* table_;
};

} // namespace whorl
