#pragma once

#include "widgets/comparison/reconstruction_canvas.h"

class QLabel;

namespace whorl {

/// Captioned canvases of one print's copies, which move as one. They take the rows and columns that show the
/// print largest.
class PaneGrid : public QWidget {
    Q_OBJECT
public:
    /// One pane for each, which is its accessible name.
    explicit PaneGrid(const QStringList& names);

    ReconstructionCanvas& canvas(int pane) const { return *panes_[pane].canvas; }
    int count() const { return static_cast<int>(panes_.size()); }
    void setCaption(int pane, const QString& caption, bool current);
    /// Keeps the view that the panes share. Null shows the message.
    void setScene(int pane, std::shared_ptr<const PrintScene> scene, const QString& message = {});
    void setShownPanes(const std::vector<int>& panes);
    /// Empties every pane. The next scene is shown whole, or its middle if that would hide pixels.
    void clear();

    QSize minimumSizeHint() const override { return {300, 200}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Pane {
        QLabel* caption;
        ReconstructionCanvas* canvas;
    };

    void arrange();
    void follow(const PrintCanvas& leader);

    std::vector<Pane> panes_;
    std::vector<int> shown_;
    QSizeF printSize_{1, 1};
    /// None before the first scene.
    std::optional<Viewpoint> view_;
    bool inverted_ = false;
    /// Until the user leaves this view, each new arrangement chooses it again.
    Viewpoint opening_;
    bool following_ = false;
};

} // namespace whorl
