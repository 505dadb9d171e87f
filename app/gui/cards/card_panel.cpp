#include "app/gui/cards/card_panel.h"

#include "app/gui/cards/card_form.h"
#include "app/gui/cards/view_scene.h"
#include "app/gui/common/message_text.h"
#include "app/gui/common/table.h"
#include "engine/formats/manifest/position_names.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/cards/box_editor.h"
#include "widgets/style/actions.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QStandardItemModel>

namespace whorl {
namespace {

struct CardImages {
    std::shared_ptr<const PrintScene> header;
    std::shared_ptr<const PrintScene> prints;
    std::optional<CardView> view;
};

CardImages imagesOfCard(const CardItem& item, const PreparedCard& card) {
    const std::shared_ptr<const DecodedImage> page = ScanPage(item.path, *item.page).cached();
    if (card.blocks.empty()) {
        auto whole = std::make_shared<PrintScene>();
        whole->image = ImagePyramid(toQImage(page->grey));
        whole->ppi = page->info.ppi;
        return {nullptr, whole, {}};
    }
    const CardPlacement& placement = card.found.placement;
    CardView header(page->grey, placement.cutOf(card.layout.header), card.ppi);
    CardView prints(page->grey, placement.cutOf(printArea(card.layout)), card.ppi);
    return {takeScene(header), takeScene(prints), prints};
}

QString boxLabel(const CardBlock& block, const MissingFingers& missing) {
    const QString number = QString::number(codeOf(block.position));
    switch (block.state) {
    case BlockState::Ok:
        return number + QStringLiteral(" ✓");
    case BlockState::Unverified:
        return number + QStringLiteral(" ?");
    case BlockState::Empty:
        return number + u' ' +
               (missing.contains(block.position) ? missing.at(block.position) : CardPanel::tr("empty"));
    default:
        return CardPanel::tr("%1 ⚠ is %2")
            .arg(number,
                 QString::number(codeOf(block.repeats != Position::Unknown ? block.repeats : block.shows)));
    }
}

/// Two a row, and those that are on offer close up.
QLayout* remedyButtons(const QList<QAction*>& remedies) {
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    QList<std::pair<QAction*, QPushButton*>> buttons;
    for (QAction* remedy : remedies) {
        QPushButton* button = buttons.emplace_back(remedy, actionButton(remedy)).second;
        button->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(button);
        button->hide();
    }
    const auto arrange = [grid, buttons] {
        int shown = 0;
        for (const auto& [remedy, button] : buttons) {
            const bool offered = remedy->isEnabled() && remedy->data().toBool();
            button->setText(QStringLiteral("%1 (%2)").arg(remedy->iconText(), button->toolTip()));
            grid->removeWidget(button);
            grid->addWidget(button, shown / 2, shown % 2);
            button->setVisible(offered);
            shown += offered;
        }
    };
    for (QAction* remedy : remedies)
        QObject::connect(remedy, &QAction::changed, grid, arrange);
    return grid;
}

QString blockTitle(const CardBlock& block) {
    const QString name =
        QStringLiteral("%1  %2").arg(codeOf(block.position)).arg(positionName(block.position));
    return block.block == block.position ? name : QStringLiteral("%1 → ").arg(codeOf(block.block)) + name;
}

} // namespace

CardPanel::CardPanel(Workbench& workbench, const QList<QAction*>& remedies)
    : form_(new CardForm),
      header_(new PrintCanvas),
      canvas_(new PrintCanvas),
      boxes_(new BoxEditor(*canvas_, BoxEditor::Freedom::Turnable)),
      blocks_(new QStandardItemModel(0, 3, this)),
      table_(new Table(blocks_, tr("Blocks"))),
      doubts_(plainLabel({}, LabelTone::Warning)),
      notes_(plainLabel({}, LabelTone::Quiet)) {
    workbench.watch(loading_);
    header_->setAccessibleName(tr("The card's header"));
    canvas_->setAccessibleName(tr("The card's prints"));
    for (PrintCanvas* canvas : {canvas_, header_})
        workbench.canvasControls().attach(*canvas);
    blocks_->setHorizontalHeaderLabels({tr("Block"), tr("Quality"), tr("Sequence")});
    table_->setColumnWidths({25, 6});
    table_->verticalHeader()->setMinimumSectionSize(1);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);

    auto* images = new QSplitter(Qt::Vertical);
    images->setHandleWidth(2);
    images->addWidget(header_);
    images->addWidget(canvas_);
    images->setSizes({3500, 6500});
    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 59);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(8, 8, 8, 0);
    column->setSpacing(4);
    column->addWidget(form_);
    column->addWidget(doubts_);
    column->addLayout(remedyButtons(remedies));
    column->addWidget(notes_);
    column->addWidget(table_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(images, 1);
    row->addWidget(side);
    setFocusProxy(form_);

    connect(table_, &Table::currentRowChanged, this, [this](int block) {
        boxes_->setCurrent(block);
        emit currentBlockChanged();
    });
    connect(header_, &PrintCanvas::viewpointChanged, this, [this] { headerView_ = header_->viewpoint(); });
    connect(boxes_, &BoxEditor::chosen, table_, &Table::setCurrentRow);
    connect(boxes_, &BoxEditor::changed, this, [this](int block, const Cutout& box) {
        emit boxPlaced(card_->blocks[block].block, view_->toPage(box));
    });
}

int CardPanel::currentBlock() const {
    return table_->currentRow();
}

void CardPanel::stepBlock(int step) {
    if (const int count = blocks_->rowCount(); count > 0)
        table_->setCurrentRow((std::max(currentBlock(), step > 0 ? -1 : 0) + step + count) % count);
}

void CardPanel::showCard(const StackedCard* row, const StackedCard* next) {
    card_ = row ? row->outcome.card : nullptr;
    item_ = row ? row->queued.item : CardItem();
    const std::optional<ViewKey> wanted =
        card_ ? std::optional(ViewKey(row->queued.id, card_->ppi, card_->blocks.empty(), card_->layout.name))
              : std::nullopt;
    if (!wanted || wanted != shown_) {
        shown_ = wanted;
        view_.reset();
        loading_.abandon();
        blocks_->setRowCount(0);
        header_->clear();
        canvas_->clear(row && row->outcome.problem.isEmpty() ? tr("Reading the card…") : QString());
        if (card_)
            loadImages(*row, next);
    }
    showBlocks();
    showFindings(row ? *row : StackedCard());
}

void CardPanel::loadImages(const StackedCard& row, const StackedCard* next) {
    const auto take = [this](const CardImages& images) {
        showHeader(images.header);
        canvas_->setScene(images.prints);
        view_ = images.view;
        showBlocks();
    };
    loading_.start(
        [item = row.queued.item, card = card_, take,
         ahead = next ? std::optional(next->queued.item) : std::nullopt](const TaskJob& job) {
            job.post([take, images = imagesOfCard(item, *card)] { take(images); });
            try {
                if (ahead && !job.cancelled())
                    ScanPage(ahead->path, *ahead->page).cached();
            } catch (const Error&) {
                return; // its own row says why
            }
        },
        [] {});
}

/// From side to side, and its top first. Once the user has moved it, every card shows that same part.
void CardPanel::showHeader(const std::shared_ptr<const PrintScene>& scene) {
    const QSignalBlocker quiet(header_);
    header_->setScene(scene);
    if (!scene)
        return;
    const double zoom = header_->width() / scene->bounds().width();
    const QPointF middle(scene->bounds().center().x(),
                         std::min(scene->bounds().height(), header_->height() / zoom) / 2);
    header_->setViewpoint(headerView_.value_or(Viewpoint{middle, zoom}));
}

void CardPanel::showBlocks() {
    std::vector<BoxEditor::Box> boxes;
    const int count = card_ ? static_cast<int>(card_->blocks.size()) : 0;
    blocks_->setRowCount(count);
    for (int index = 0; index < count; ++index) {
        const CardBlock& block = card_->blocks[index];
        const bool plainThumb = !isRolledBlock(block.position) && !isSlap(block.position) && block.print;
        const bool perhapsCrossed = (plainThumb || block.showsOtherThumb()) && card_->thumbsAreCrossed();
        const bool doubtful =
            block.state == BlockState::OutOfSequence || perhapsCrossed ||
            (!block.print && isRolledBlock(block.position) && !item_.missing.contains(block.position));
        const QStringList cells{
            blockTitle(block), block.print ? QString::number(*block.print->sample.quality) : QString(),
            perhapsCrossed ? tr("Perhaps crossed") : blockStateText(block, item_.missing)};
        for (int column = 0; column < cells.size(); ++column) {
            const QModelIndex cell = blocks_->index(index, column);
            blocks_->setData(cell, cells[column]);
            blocks_->setData(cell, plainToolTip(cells[column]), Qt::ToolTipRole);
            blocks_->setData(cell, doubtful ? warningColour(palette()) : QVariant(), Qt::ForegroundRole);
        }
        if (!view_)
            continue;
        // A box that was just placed stays there while its print is being extracted.
        const auto placed = item_.edits.boxes.find(block.block);
        const Cutout& cut = placed != item_.edits.boxes.end() ? placed->second : block.found.cut;
        BoxEditor::Box box{view_->fromPage(cut),
                           perhapsCrossed ? QStringLiteral("%1 ⚠").arg(codeOf(block.position))
                                          : boxLabel(block, item_.missing),
                           !block.print ? BoxEditor::Look::Empty
                           : doubtful   ? BoxEditor::Look::Doubtful
                                        : BoxEditor::Look::Plain};
        if (block.print && cut == block.cut)
            for (const PreparedPrint& finger : block.print->fingers)
                box.parts.push_back({view_->fromPage(*finger.sample.cut),
                                     isSlap(finger.sample.position)
                                         ? QStringLiteral("?")
                                         : QString::number(codeOf(finger.sample.position))});
        boxes.push_back(std::move(box));
    }
    boxes_->setBoxes(std::move(boxes));
    boxes_->setCurrent(currentBlock());
}

void CardPanel::showFindings(const StackedCard& row) {
    QStringList doubts, notes;
    if (!row.outcome.problem.isEmpty())
        doubts << QStringLiteral("⚠ ") + causeOf(row.outcome.problem, row.queued.item.path);
    if (const PreparedCard* card = row.card())
        notes
            << tr("%1 at %2 ppi.").arg(QString::fromStdString(card->layout.name), QString::number(card->ppi));
    for (const CardFinding& finding : row.outcome.findings)
        if (finding.isDoubt())
            doubts << QStringLiteral("⚠ ") + finding.text;
        else
            notes << finding.text;
    doubts_->setText(doubts.join(u'\n'));
    doubts_->setVisible(!doubts.isEmpty());
    notes_->setText(notes.join(u' '));
}

} // namespace whorl
