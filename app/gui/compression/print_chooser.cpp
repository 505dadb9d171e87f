#include "app/gui/compression/print_chooser.h"

#include "app/gui/common/fields.h"
#include "app/gui/common/prompts.h"
#include "app/gui/common/table.h"
#include "app/gui/common/workbench.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace whorl {

PrintChooser::PrintChooser(Workbench& workbench, const QStringList& files)
    : files_(new QListWidget),
      filter_(new QLineEdit),
      finger_(new PositionField(tr("Every finger"), isFingerprint)),
      subjects_(new PagedModel<Subject>({{tr("Subject"), &Subject::reference}}, this)),
      table_(new Table(subjects_, tr("Subjects to take"))) {
    setAccessibleName(tr("Where the prints come from"));
    files_->addItems(files);
    addTab(makeFilesTab(), tr("Files and folders"));
    addTab(makeGalleryTab(), tr("The case's gallery"));
    setTabEnabled(1, workbench.hasCase());
    if (!workbench.hasCase())
        return;
    workbench.watch(subjects_->task());
    connect(filter_, &QLineEdit::textChanged, this,
            [this, path = workbench.casePath()] { listSubjectsOf(path); });
    listSubjectsOf(workbench.casePath());
    setCurrentIndex(files.isEmpty() ? 1 : 0);
}

QWidget* PrintChooser::makeFilesTab() {
    files_->setAccessibleName(tr("Files and folders to take"));
    files_->setSelectionMode(QListView::ExtendedSelection);
    files_->setTextElideMode(Qt::ElideLeft);
    files_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* tab = new QWidget;
    auto* grid = new QGridLayout(tab);
    grid->addWidget(files_, 0, 0, 4, 1);
    int row = 0;
    const auto addButton = [&](const QString& text, const std::function<void()>& operation) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, operation);
        grid->addWidget(button, row++, 1);
    };
    addButton(tr("Add a folder…"), [this] {
        if (const QString folder = Prompts::openFolder(this, tr("Add a folder")); !folder.isEmpty())
            files_->addItem(folder);
    });
    addButton(tr("Add files…"), [this] { files_->addItems(Prompts::openFiles(this, tr("Add files"))); });
    addButton(tr("Take out"), [this] { qDeleteAll(files_->selectedItems()); });
    return tab;
}

QWidget* PrintChooser::makeGalleryTab() {
    filter_->setPlaceholderText(tr("Filter by ID or detail"));
    filter_->setAccessibleName(tr("Filter subjects"));
    finger_->setAccessibleName(tr("Finger"));
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->setPlaceholder(tr("No subject matches."));
    auto* tab = new QWidget;
    auto* grid = new QGridLayout(tab);
    grid->addWidget(filter_, 0, 0);
    grid->addWidget(finger_, 0, 1);
    grid->addWidget(table_, 1, 0, 1, 2);
    grid->addWidget(
        plainLabel(tr("Select some subjects, or none to take all that the filter finds."), LabelTone::Quiet),
        2, 0, 1, 2);
    return tab;
}

void PrintChooser::listSubjectsOf(const QString& casePath) {
    subjects_->load(
        [casePath, text = filter_->text().trimmed()](const std::optional<Subject>& last, int limit) {
            return listSubjects(Case(casePath), {text, last ? last->reference : QString(), limit});
        });
}

QStringList PrintChooser::files() const {
    QStringList paths;
    for (int row = 0; row < files_->count() && currentIndex() == 0; ++row)
        paths << files_->item(row)->text();
    paths.removeDuplicates();
    return paths;
}

std::optional<GalleryChoice> PrintChooser::gallery() const {
    if (currentIndex() == 0)
        return std::nullopt;
    GalleryChoice choice{{}, filter_->text().trimmed(), finger_->position()};
    for (const QModelIndex& index : table_->selectionModel()->selectedRows())
        choice.subjects << subjects_->rows()[index.row()].reference;
    return choice;
}

} // namespace whorl
