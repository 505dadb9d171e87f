#pragma once

#include "app/gui/cards/card_stack.h"
#include "app/gui/common/view.h"

class QLabel;
class QListView;
class QStackedWidget;

namespace whorl {

class CardPanel;

/// The Enrol view's page for cards: the queue, and the card under review.
class CardDesk : public View {
    Q_OBJECT
public:
    explicit CardDesk(Workbench& workbench);

    void fillMenu(QMenu& menu) override;
    CardStack& stack() const { return *stack_; }

signals:
    /// Files, folders or manifests that the user chose as cards.
    void scansChosen(const QStringList& paths);

protected:
    void reset() override;
    void refresh() override;

private:
    void makeQueueActions();
    void makeCardActions();
    void makeBlockActions();
    QList<QAction*> remedies() const {
        return {rolledThumbs_, plainThumbs_, amputated_, unprintable_, putInOrder_, useId_};
    }

    int currentRow() const { return stack_->rowOf(current_); }
    /// Null if the queue is empty.
    const StackedCard* currentCard() const;
    const CardBlock* currentBlock() const;
    /// The chosen block if it is an empty finger's; else the first such that has no code.
    const CardBlock* blockToCode() const;
    /// The next that can be reviewed, going round; -1 if there is no other.
    int rowAfter(int row, int step) const;
    void edit(const std::function<void(CardItem&)>& change);
    void goTo(int row);
    void rowChosen();
    void showCurrent();
    void enableActions();

    void accept();
    void enrolClean();
    void askHowToRead();
    void askForPosition();
    void drawLayout();

    CardStack* stack_;
    QListView* list_;
    CardPanel* panel_ = nullptr;
    QStackedWidget* pages_;
    QLabel* watching_;
    std::int64_t current_ = 0;
    QString shownSubject_;
    QList<QAction*> addActions_;
    QList<QAction*> queueActions_;
    QList<QAction*> cardActions_;
    QList<QAction*> blockActions_;
    QAction* stopWatching_ = nullptr;
    QAction* accept_ = nullptr;
    QAction* enrolClean_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* putInOrder_ = nullptr;
    QAction* rolledThumbs_ = nullptr;
    QAction* plainThumbs_ = nullptr;
    QAction* useId_ = nullptr;
    QAction* amputated_ = nullptr;
    QAction* unprintable_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    Task listingLayouts_;
};

} // namespace whorl
