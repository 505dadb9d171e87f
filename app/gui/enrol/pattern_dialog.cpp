#include "app/gui/enrol/pattern_dialog.h"

#include "app/gui/common/prompts.h"
#include "app/gui/common/table.h"
#include "engine/formats/manifest/position_names.h"
#include "widgets/style/labels.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSet>
#include <QSettings>

namespace whorl {
namespace {

constexpr auto lastPatternKey = "lastPattern";

struct PatternOutcome {
    FolderMatch match;
    qsizetype subjects = 0;
};

} // namespace

/// The files that fit, then those that do not.
class PatternDialog::Preview : public QAbstractTableModel {
public:
    Preview(const QString& folder, QObject* parent) : QAbstractTableModel(parent), folder_(folder) {}

    const FolderMatch& shown() const { return match_; }
    void show(FolderMatch match) {
        beginResetModel();
        match_ = std::move(match);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(std::ssize(match_.rows) + match_.unmatched.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(headings_.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings_[section] : QVariant();
    }
    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? cells(index.row()).value(index.column()) : QVariant();
    }

private:
    QStringList cells(int index) const {
        if (index >= std::ssize(match_.rows))
            return {match_.unmatched[index - std::ssize(match_.rows)], PatternDialog::tr("⚠ Does not fit")};
        const ManifestRow& row = match_.rows[index];
        return {folder_.relativeFilePath(row.file), row.subject,
                row.position ? positionName(*row.position) : QString(),
                row.ppi ? QLocale().toString(*row.ppi) : PatternDialog::tr("From the file")};
    }

    QStringList headings_{PatternDialog::tr("File"), PatternDialog::tr("Subject"),
                          PatternDialog::tr("Position"), PatternDialog::tr("ppi")};
    QDir folder_;
    FolderMatch match_;
};

void PatternDialog::ask(QWidget* parent, const Answered& answered) {
    const QString folder = Prompts::openFolder(parent, tr("Add a folder by its file names"));
    if (folder.isEmpty())
        return;
    auto* dialog = new PatternDialog(parent, folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, parent, [dialog, answered] { answered(dialog->rows()); });
    dialog->open();
}

PatternDialog::PatternDialog(QWidget* parent, const QString& folder)
    : QDialog(parent),
      folder_(folder),
      pattern_(new QLineEdit(QSettings().value(lastPatternKey, "{subject}_{position}").toString())),
      preview_(new Preview(folder, this)),
      summary_(plainLabel(tr("Listing the folder…"))) {
    setWindowTitle(tr("Add the folder %1 by its file names").arg(QDir(folder).dirName()));
    resize(760, 520);
    auto* table = new Table(preview_, tr("What each file would become"));
    table->setColumnWidths({32, 16, 22, 1});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    add_ = buttons->addButton(tr("&Add to the queue"), QDialogButtonBox::AcceptRole);
    add_->setEnabled(false);

    auto* form = new QFormLayout;
    form->addRow(tr("&Pattern:"), pattern_);
    form->addRow(
        QString(),
        plainLabel(tr("Use {subject}, {position} and {ppi}; * for any other text, and / for subfolders."),
                   LabelTone::Quiet));
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(table, 1);
    column->addWidget(summary_);
    column->addWidget(buttons);
    add_->setDefault(true);
    pattern_->setFocus();

    connect(pattern_, &QLineEdit::textChanged, this, &PatternDialog::match);
    connect(&working_, &Task::failed, this, &PatternDialog::showProblem);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        QSettings().setValue(lastPatternKey, pattern_->text());
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    working_.start([folder](const Job& job) { return listFolder(folder, job); },
                   [this](QStringList files) {
                       files_ = std::move(files);
                       match();
                   });
}

const std::vector<ManifestRow>& PatternDialog::rows() const {
    return preview_->shown().rows;
}

void PatternDialog::match() {
    if (!files_)
        return;
    add_->setEnabled(false);
    working_.start(
        [folder = folder_, files = *files_, pattern = pattern_->text()](const Job&) {
            FolderMatch found = matchFileNames(folder, files, pattern);
            QSet<QString> subjects;
            for (const ManifestRow& row : found.rows)
                subjects.insert(row.subject);
            return PatternOutcome{std::move(found), subjects.size()};
        },
        [this](PatternOutcome outcome) {
            preview_->show(std::move(outcome.match));
            const qsizetype leftOut = preview_->shown().unmatched.size();
            summary_->setText(tr("Files that fit: %L1 · Subjects: %L2 · Left out: %L3")
                                  .arg(rows().size())
                                  .arg(outcome.subjects)
                                  .arg(leftOut));
            setTone(*summary_, leftOut > 0 ? LabelTone::Warning : LabelTone::Normal);
            add_->setEnabled(!rows().empty());
        });
}

void PatternDialog::showProblem(const QString& problem) {
    preview_->show({{}, files_.value_or(QStringList())});
    summary_->setText(problem);
    setTone(*summary_, LabelTone::Warning);
}

} // namespace whorl
