#pragma once

#include <QPointer>
#include <QToolBar>
#include <QToolButton>

#include <vector>

namespace whorl {

/// A bar of icons with words. Short of room, it drops words, the longest first, rather than its last buttons.
class FittingBar : public QToolBar {
public:
    FittingBar();

protected:
    bool event(QEvent* event) override;

private:
    struct Shortened {
        QPointer<QToolButton> button;
        int saved = 0;
    };

    int wantedWidth();
    QToolButton* widestWithWords() const;
    void fitButtons();

    std::vector<Shortened> shortened_;
};

} // namespace whorl
