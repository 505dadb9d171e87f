#include "app/gui/cards/layout_dialog.h"

#include "app/gui/cards/view_scene.h"
#include "app/gui/common/prompts.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/cards/layouts.h"
#include "engine/workflows/cards/scan_page.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/cards/box_editor.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace whorl {
namespace {

/// Ahead of the blocks: the card and its header.
constexpr int outerParts = 2;

Position positionOfPart(int part) {
    return static_cast<Position>(part - outerParts + 1);
}

QString nameOfPart(int part) {
    return part == 0   ? LayoutDialog::tr("The whole card")
           : part == 1 ? LayoutDialog::tr("Header")
                       : QStringLiteral("%1  %2")
                             .arg(codeOf(positionOfPart(part)))
                             .arg(positionName(positionOfPart(part)));
}

} // namespace

LayoutDialog::LayoutDialog(QWidget* parent, CardItem page)
    : QDialog(parent),
      page_(std::move(page)),
      drawn_(outerParts + codeOf(Position::PlainThumbs)),
      canvas_(new PrintCanvas),
      editor_(new BoxEditor(*canvas_, BoxEditor::Freedom::Upright)),
      parts_(new QListWidget),
      name_(new QLineEdit),
      objection_(plainLabel({}, LabelTone::Warning)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Draw a layout"));
    resize(1040, 660);
    canvas_->setAccessibleName(tr("The page"));
    parts_->setAccessibleName(tr("Parts of the card"));
    name_->setAccessibleName(tr("The layout's name"));
    name_->setPlaceholderText(name_->accessibleName());
    for (int part = 0; part < std::ssize(drawn_); ++part)
        parts_->addItem(QString());

    auto* turn = new QPushButton(tr("&Turn the page"));
    auto* erase = new QPushButton(tr("&Erase this box"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* side = new QWidget;
    side->setFixedWidth(290);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(
        plainLabel(tr("Turn the page upright. Then drag a box around each part, along its printed lines; "
                      "skip the blocks that this form lacks."),
                   LabelTone::Quiet));
    column->addWidget(
        plainLabel(tr("By keyboard: the arrows move a cross, Shift+Enter starts a box, and Enter ends it."),
                   LabelTone::Quiet));
    auto* tools = new QHBoxLayout;
    for (QPushButton* button : {turn, erase}) {
        button->setAutoDefault(false);
        tools->addWidget(button);
    }
    column->addLayout(tools);
    for (QWidget* widget : std::initializer_list<QWidget*>{parts_, name_, objection_, buttons})
        column->addWidget(widget);
    auto* row = new QHBoxLayout(this);
    row->addWidget(canvas_, 1);
    row->addWidget(side);

    connect(buttons, &QDialogButtonBox::accepted, this, &LayoutDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &LayoutDialog::reject);
    connect(&working_, &Task::failed, this, &LayoutDialog::object);
    connect(turn, &QPushButton::clicked, this, [this] {
        quarterTurns_ = (quarterTurns_ + 1) % 4;
        loadPage();
    });
    connect(erase, &QPushButton::clicked, this, [this] {
        drawn_[parts_->currentRow()] = {};
        showBoxes();
    });
    connect(parts_, &QListWidget::currentRowChanged, editor_, &BoxEditor::setCurrent);
    connect(editor_, &BoxEditor::chosen, parts_, qOverload<int>(&QListWidget::setCurrentRow));
    connect(editor_, &BoxEditor::changed, this, [this](int part, const Cutout& box) {
        // The last, both thumbs in one block, is rare: a stray drag must not draw it.
        if (std::exchange(drawn_[part], box).width == 0 && positionOfPart(part + 1) < Position::PlainThumbs)
            parts_->setCurrentRow(part + 1);
        showBoxes();
    });
    loadPage();
    canvas_->setFocus();
}

void LayoutDialog::loadPage() {
    view_.reset();
    std::ranges::fill(drawn_, Cutout());
    parts_->setCurrentRow(0);
    showBoxes();
    canvas_->clear(tr("Reading the page…"));
    working_.start(
        [item = page_, turns = quarterTurns_](const Job&) {
            const auto page = ScanPage(item.path, *item.page).cached();
            const std::optional<double> ppi = item.edits.ppi ? item.edits.ppi : page->info.ppi;
            if (!ppi)
                fail(tr(
                    "this scan has no resolution, which a layout's size comes from; give that first, under "
                    "Resolution and layout"));
            CardView view = CardView::ofWholePage(page->grey, *ppi, turns);
            const std::shared_ptr<const PrintScene> scene = takeScene(view);
            return std::pair(view, scene);
        },
        [this](const std::pair<CardView, std::shared_ptr<const PrintScene>>& loaded) {
            view_ = loaded.first;
            canvas_->setScene(loaded.second);
        });
}

void LayoutDialog::showBoxes() {
    std::vector<BoxEditor::Box> boxes;
    for (int part = 0; part < std::ssize(drawn_); ++part) {
        parts_->item(part)->setText(nameOfPart(part) +
                                    (drawn_[part].width > 0 ? QStringLiteral("  ✓") : QString()));
        boxes.push_back({drawn_[part],
                         part < outerParts ? (part == 0 ? tr("Card") : tr("Header"))
                                           : QString::number(codeOf(positionOfPart(part))),
                         part == 0 ? BoxEditor::Look::Empty : BoxEditor::Look::Plain});
    }
    editor_->setBoxes(std::move(boxes));
    editor_->setCurrent(parts_->currentRow());
    objection_->hide();
}

void LayoutDialog::object(const QString& cause) {
    objection_->setText(tr("⚠ Not saved: %1.").arg(cause));
    objection_->show();
    if (!view_)
        canvas_->clear();
}

void LayoutDialog::reject() {
    if (std::ranges::none_of(drawn_, &Cutout::width) ||
        Prompts::confirm(this, tr("Discard this layout?"), tr("Its boxes have not been saved."),
                         tr("Discard")))
        QDialog::reject();
}

void LayoutDialog::accept() {
    if (!view_ || drawn_[0].width == 0)
        return object(tr("draw the whole card first"));
    LayoutDrawing drawing{drawn_[0], drawn_[1], {}};
    for (int part = outerParts; part < std::ssize(drawn_); ++part)
        if (drawn_[part].width > 0)
            drawing.blocks.emplace(positionOfPart(part), drawn_[part]);
    const QString name = name_->text().trimmed();
    working_.start(
        [item = page_, view = *view_, drawing, name](const Job&) {
            const auto page = ScanPage(item.path, *item.page).cached();
            return saveLayout(layoutFromDrawing(page->grey, view, drawing, name.toStdString()));
        },
        [this, name](const QString& path) {
            emit saved(name, path);
            QDialog::accept();
        });
}

} // namespace whorl
