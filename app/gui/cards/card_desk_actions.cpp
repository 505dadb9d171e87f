#include "app/gui/cards/card_desk.h"

#include "app/gui/cards/card_form.h"
#include "app/gui/cards/card_panel.h"
#include "app/gui/cards/layout_dialog.h"
#include "app/gui/common/fields.h"
#include "app/gui/common/prompts.h"
#include "app/gui/examine/dialogs/form_dialog.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/cards/layouts.h"
#include "widgets/cards/box_editor.h"

#include <QFileInfo>
#include <QListView>
#include <QMenu>

// What can be done at the card desk.
namespace whorl {

void CardDesk::makeQueueActions() {
    addActions_ = {
        makeViewAction(tr("&Add cards…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, "file",
                       [this] {
                           emit scansChosen(
                               Prompts::openFiles(this, tr("Add scanned cards, or their manifest"),
                                                  tr("Scans and manifests (*.tif *.tiff *.jpg *.jpeg *.png "
                                                     "*.bmp *.pdf *.csv);;All files (*)")));
                       }),
        makeViewAction(
            tr("Add a f&older of cards…"), {}, "folder",
            [this] { emit scansChosen({Prompts::openFolder(this, tr("Add a folder of scanned cards"))}); }),
        makeViewAction(tr("&Watch a folder…"), {}, "history", [this] {
            if (const QString folder = Prompts::openFolder(this, tr("The folder that the scanner writes to"));
                !folder.isEmpty())
                stack_->watch(folder);
        })};
    addActions_[1]->setIconText(tr("Folder…"));
    stopWatching_ = addKey(tr("&Stop watching"), {}, [this] { stack_->watch({}); });
    remove_ = makeViewAction(tr("&Remove from the queue"), QKeySequence::Delete, nullptr, [this] {
        std::set<int> chosen;
        for (const QModelIndex& cell : list_->selectionModel()->selectedIndexes())
            chosen.insert(cell.row());
        stack_->remove([&](int row) { return chosen.contains(row); });
    });
    remove_->setIconText(tr("Remove"));
    confineKey(remove_, list_);
    queueActions_ = {
        addKey(tr("&Next card"), Qt::Key_PageDown, [this] { goTo(rowAfter(currentRow(), 1)); }),
        addKey(tr("&Previous card"), Qt::Key_PageUp, [this] { goTo(rowAfter(currentRow(), -1)); }),
        addKey(tr("Use &file names as the missing IDs"), {},
               [this] {
                   panel_->form().flush();
                   for (int row = 0; row < stack_->rowCount(); ++row)
                       if (const CardItem& card = stack_->rows()[row].queued.item;
                           card.subject.isEmpty() && card.page == 0)
                           stack_->edit(row, [](CardItem& item) {
                               item.subject = QFileInfo(item.path).completeBaseName();
                           });
               }),
        remove_, addKey(tr("Remove the pages without a &card"), {}, [this] {
            stack_->remove([this](int row) { return stack_->rows()[row].showsNoCard(); });
        })};
    enrolClean_ =
        addKey(tr("&Enrol the clean cards"), Qt::CTRL | Qt::SHIFT | Qt::Key_Return, [this] { enrolClean(); });
    accept_ = addKey(tr("Accept and &go on"), Qt::CTRL | Qt::Key_Return, [this] { accept(); });
    accept_->setShortcuts({accept_->shortcut(), Qt::CTRL | Qt::Key_Enter});
}

void CardDesk::makeCardActions() {
    const auto ordering = [this](const QString& text, Qt::Key key, CrossedThumbs crossed) {
        return addKey(text, key, [this, crossed] {
            const CardEdits edits = editsInOrder(*currentCard()->card(), crossed);
            edit([&](CardItem& item) { item.edits = edits; });
        });
    };
    putInOrder_ = ordering(tr("Put &in order"), Qt::Key_F2, CrossedThumbs::Undecided);
    rolledThumbs_ = ordering(tr("Exchange the rolled thumbs"), Qt::Key_F6, CrossedThumbs::Rolled);
    rolledThumbs_->setIconText(tr("Exchange %1 and %2").arg(1).arg(6));
    plainThumbs_ = ordering(tr("Exchange the plain thumbs"), Qt::Key_F7, CrossedThumbs::Plain);
    plainThumbs_->setIconText(tr("Exchange %1 and %2").arg(11).arg(12));
    useId_ = addKey(tr("Use &the ID on file"), Qt::Key_F9, [this] {
        const QString subject = currentCard()->finding(CardFinding::Kind::OnFile)->subject;
        edit([&](CardItem& item) { item.subject = subject; });
    });
    useId_->setIconText(tr("Use that ID"));
    const auto coding = [this](const QString& text, Qt::Key key, const QString& code) {
        QAction* action = addKey(text, key, [this, code] {
            const Position finger = blockToCode()->position;
            edit([&](CardItem& item) { item.missing[finger] = code; });
        });
        action->setIconText(code);
        return action;
    };
    amputated_ = coding(tr("Code as amputated (&XX)"), Qt::Key_F3, QStringLiteral("XX"));
    unprintable_ = coding(tr("Code as unable to print (&UP)"), Qt::Key_F4, QStringLiteral("UP"));
    const auto travelling = [this](const QString& text, const QKeySequence& key, Travel way) {
        return addKey(text, key, [this, way] {
            panel_->form().flush();
            stack_->travel(currentRow(), way);
            panel_->form().show(currentCard()->queued.item);
        });
    };
    undo_ = travelling(tr("Un&do"), Qt::CTRL | Qt::Key_Z, Travel::Undo);
    redo_ = travelling(tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Travel::Redo);
    cardActions_ = {addKey(tr("Resolution and la&yout…"), {}, [this] { askHowToRead(); }),
                    addKey(tr("Draw a &layout on this page…"), {}, [this] { drawLayout(); })};
}

void CardDesk::makeBlockActions() {
    constexpr float step = 25, turn = pi / 36;
    const auto nudging = [this](const QString& text, Qt::Key key, Point shift, float radians) {
        return addKey(text, Qt::ALT | key, [=, this] { panel_->boxes().nudge(shift, radians, {}); });
    };
    const auto sizing = [this](const QString& text, Qt::Key key, Point growth) {
        return addKey(text, Qt::ALT | Qt::SHIFT | key, [=, this] { panel_->boxes().nudge({}, 0, growth); });
    };
    const auto editing = [this](const QString& text,
                                const std::function<void(CardEdits&, Position)>& change) {
        return addKey(text, {}, [this, change] {
            const Position block = currentBlock()->block;
            edit([&](CardItem& item) { change(item.edits, block); });
        });
    };
    blockActions_ = {
        addKey(tr("&Next block"), Qt::CTRL | Qt::Key_Down, [this] { panel_->stepBlock(1); }),
        addKey(tr("&Previous block"), Qt::CTRL | Qt::Key_Up, [this] { panel_->stepBlock(-1); }),
        nudging(tr("Move the box &left"), Qt::Key_Left, {-step, 0}, 0),
        nudging(tr("Move the box &right"), Qt::Key_Right, {step, 0}, 0),
        nudging(tr("Move the box &up"), Qt::Key_Up, {0, -step}, 0),
        nudging(tr("Move the box &down"), Qt::Key_Down, {0, step}, 0),
        sizing(tr("Make the box narrower"), Qt::Key_Left, {-step, 0}),
        sizing(tr("Make the box wider"), Qt::Key_Right, {step, 0}),
        sizing(tr("Make the box shorter"), Qt::Key_Up, {0, -step}),
        sizing(tr("Make the box taller"), Qt::Key_Down, {0, step}),
        nudging(tr("Turn the box &anticlockwise"), Qt::Key_Comma, {}, -turn),
        nudging(tr("Turn the box &clockwise"), Qt::Key_Period, {}, turn),
        addKey(tr("&Enrol it as another finger…"), {}, [this] { askForPosition(); }),
        editing(tr("Leave it &out"), [](CardEdits& edits, Position block) { edits.leftOut.insert(block); }),
        editing(tr("Put it &back as it was found"), [](CardEdits& edits, Position block) {
            edits.boxes.erase(block);
            edits.leftOut.erase(block);
            edits.assign(block, block);
        })};
}

void CardDesk::fillMenu(QMenu& menu) {
    for (const QList<QAction*>& group : {addActions_ + QList{stopWatching_}, queueActions_, remedies()}) {
        menu.addActions(group);
        menu.addSeparator();
    }
    menu.addMenu(tr("&Block"))->addActions(blockActions_);
    menu.addActions(cardActions_ + QList{undo_, redo_});
    menu.addSeparator();
    menu.addActions({accept_, enrolClean_});
}

void CardDesk::enableActions() {
    using enum CardFinding::Kind;
    const StackedCard* row = currentCard();
    const bool open = row && !row->enrolling;
    const bool current = open && row->card() && row->card()->edits == row->queued.item.edits;
    for (QAction* action : std::as_const(addActions_))
        action->setEnabled(workbench().canWrite());
    for (QAction* action : queueActions_ + cardActions_)
        action->setEnabled(row != nullptr);
    for (QAction* action : std::as_const(blockActions_))
        action->setEnabled(open && row->card() && (currentBlock() || blockActions_.indexOf(action) < 2));
    const auto offer = [](QAction* remedy, bool enabled, bool needed) {
        remedy->setData(needed);
        remedy->setEnabled(enabled);
    };
    offer(putInOrder_, current && editsInOrder(*row->card()) != row->card()->edits, true);
    for (QAction* exchange : {rolledThumbs_, plainThumbs_})
        offer(exchange, current && row->card()->thumbsAreCrossed(), true);
    offer(useId_, open && row->finding(OnFile), true);
    for (QAction* coding : {amputated_, unprintable_})
        offer(coding, open && blockToCode(), open && row->finding(Uncoded));
    undo_->setEnabled(open && row->history.canTravel(Travel::Undo));
    redo_->setEnabled(open && row->history.canTravel(Travel::Redo));
    accept_->setEnabled(open &&
                        (!row->checked || !row->outcome.card || row->outcome.card->problem.isEmpty()));
    enrolClean_->setEnabled(std::ranges::any_of(stack_->rows(), [](const StackedCard& card) {
        return !card.enrolling && !card.queued.item.subject.isEmpty();
    }));
}

void CardDesk::askHowToRead() {
    listingLayouts_.start(
        [](const Job&) { return knownLayouts(); },
        [this, id = current_](const std::vector<CardLayout>& layouts) {
            if (stack_->rowOf(id) < 0)
                return;
            const CardEdits& edits = stack_->rows()[stack_->rowOf(id)].queued.item.edits;
            auto* dialog = new FormDialog(this, tr("Resolution and layout"), tr("Read it so"));
            auto* ppi = dialog->add(tr("Pixels per inch"), new NumberField({}, tr("By the card's size")));
            auto* layout = dialog->add(tr("Layout"), new QComboBox);
            ppi->setNumber(edits.ppi);
            layout->addItem(tr("The one that fits best"), QString());
            for (const CardLayout& known : layouts)
                layout->addItem(QString::fromStdString(known.name), QString::fromStdString(known.name));
            layout->setCurrentIndex(std::max(0, layout->findData(edits.layout)));
            dialog->ask([=, this] {
                if (ppi->number() && !ppiFromText(ppi->text()))
                    return tr("That is not a scanner's resolution.");
                stack_->edit(stack_->rowOf(id), [&](CardItem& item) {
                    if (item.edits.layout != layout->currentData().toString())
                        item.edits = {.layout = layout->currentData().toString()};
                    item.edits.ppi = ppi->number();
                });
                return QString();
            });
        });
}

void CardDesk::askForPosition() {
    const CardBlock& block = *currentBlock();
    auto* dialog =
        new FormDialog(this, tr("Enrol block %1 as another finger").arg(codeOf(block.block)), tr("Exchange"));
    auto* position = dialog->add(tr("It shows the"), new QComboBox);
    for (const CardBlock& other : currentCard()->card()->blocks)
        if (isRolledBlock(other.block) == isRolledBlock(block.block) &&
            isSlap(other.block) == isSlap(block.block))
            position->addItem(positionName(other.block), codeOf(other.block));
    position->setCurrentIndex(position->findData(codeOf(block.position)));
    dialog->addText(tr("The block that has that position takes this one's."));
    dialog->ask([this, position, id = current_, chosen = block.block] {
        stack_->edit(stack_->rowOf(id), [&](CardItem& item) {
            item.edits.assign(chosen, static_cast<Position>(position->currentData().toInt()));
        });
        return QString();
    });
}

void CardDesk::drawLayout() {
    auto* dialog = new LayoutDialog(this, currentCard()->queued.item);
    connect(
        dialog, &LayoutDialog::saved, this, [this, id = current_](const QString& name, const QString& path) {
            emit workbench().news(tr("Saved the layout as %1.").arg(path));
            stack_->edit(stack_->rowOf(id),
                         [&](CardItem& item) { item.edits = {.ppi = item.edits.ppi, .layout = name}; });
            stack_->readAgain([id](const StackedCard& row) {
                return row.queued.id == id || row.showsNoCard() || row.finding(CardFinding::Kind::PoorFit);
            });
        });
    dialog->open();
}

} // namespace whorl
