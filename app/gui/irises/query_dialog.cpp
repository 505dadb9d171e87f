#include "app/gui/irises/query_dialog.h"

#include "app/gui/common/fields.h"
#include "app/gui/common/print_loading.h"
#include "engine/workflows/irises/eye.h"
#include "widgets/style/labels.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace whorl {
namespace {

constexpr int queryPictureSide = 48;

} // namespace

void QueryDialog::ask(QWidget* parent, std::vector<PrintSource> files, const Answered& answered) {
    auto* dialog = new QueryDialog(parent, std::move(files));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, parent, [dialog, answered] { answered(dialog->queries()); });
    dialog->open();
}

QueryDialog::QueryDialog(QWidget* parent, std::vector<PrintSource> files)
    : QDialog(parent), files_(std::move(files)) {
    setWindowTitle(tr("Search with %1 files").arg(files_.size()));
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setColumnStretch(1, 1);
    for (const PrintSource& file : files_) {
        const int row = static_cast<int>(positions_.size());
        auto* name = new ElidedLabel;
        name->setText(QFileInfo(file.path).fileName());
        auto* position = positions_.emplace_back(new PositionField(
            tr("Any finger"), [](Position one) { return one <= Position::LeftLittle || isIris(one); }));
        position->setAccessibleName(tr("What %1 shows").arg(name->text()));
        position->setPosition(file.position);
        pictures_.emplace_back(new QLabel)->setFixedSize(queryPictureSide, queryPictureSide);
        pictures_.back()->setAlignment(Qt::AlignCenter);
        grid->addWidget(pictures_.back(), row, 0);
        grid->addWidget(name, row, 1);
        grid->addWidget(position, row, 2);
    }
    grid->setRowStretch(static_cast<int>(files_.size()), 1);
    auto* scroll = new QScrollArea;
    scroll->setWidget(rows);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* together = buttons->addButton(tr("Search as &one person"), QDialogButtonBox::AcceptRole);
    QPushButton* apart = buttons->addButton(tr("Search &each by itself"), QDialogButtonBox::ActionRole);
    together->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(apart, &QPushButton::clicked, this, [this] {
        together_ = false;
        accept();
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("One person's fingers and eyes make one list, with each trait's own score and "
                      "rank. Check what each file shows."),
                   LabelTone::Quiet));
    layout->addWidget(scroll, 1);
    layout->addWidget(buttons);
    resize(560, std::min(620, 130 + (queryPictureSide + 10) * static_cast<int>(files_.size())));

    // Until the eyes are known, a search would take them for prints.
    const auto allow = [together, apart](bool allowed) {
        together->setEnabled(allowed);
        apart->setEnabled(allowed);
    };
    allow(false);
    connect(&looking_, &Task::finished, this, [allow] { allow(true); });
    looking_.start(
        [this, sources = files_, density = devicePixelRatio()](const TaskJob& job) {
            for (std::size_t row = 0; row < sources.size() && !job.cancelled(); ++row) {
                const FileGlimpse glimpse = glimpseFile(sources[row], qRound(queryPictureSide * density));
                job.post([this, row, density, glimpse] {
                    QPixmap picture = QPixmap::fromImage(toQImage(glimpse.thumbnail));
                    picture.setDevicePixelRatio(density);
                    pictures_[row]->setPixmap(picture);
                    if (glimpse.showsEye && positions_[row]->position() == Position::Unknown)
                        positions_[row]->setPosition(Position::Iris);
                });
            }
        },
        [] {});
}

std::vector<Query> QueryDialog::queries() const {
    std::vector<Query> queries;
    for (std::size_t row = 0; row < files_.size(); ++row) {
        if (queries.empty() || !together_)
            queries.emplace_back();
        queries.back().files.emplace_back(files_[row]).position = positions_[row]->position();
    }
    return queries;
}

} // namespace whorl
