#pragma once

#include "widgets/canvas/canvas_tool.h"
#include "widgets/canvas/print_scene.h"
#include "widgets/canvas/viewpoint.h"
#include "widgets/overlays/overlay.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace whorl {

class CanvasEditor;

/// The one canvas: a print with its overlays, to zoom, pan and turn. It never changes the print.
class PrintCanvas : public QWidget {
    Q_OBJECT
public:
    explicit PrintCanvas(QWidget* parent = nullptr);

    /// Shows the whole of another print, upright and as it is.
    void setScene(std::shared_ptr<const PrintScene> scene);
    /// Swaps in a fuller scene of the same print; the view stays.
    void refineScene(std::shared_ptr<const PrintScene> scene);
    /// Shows a message in place of a print.
    void clear(const QString& message = {});
    const PrintScene* scene() const { return scene_.get(); }
    const QString& message() const { return message_; }

    void setOverlays(Overlays overlays);
    Overlays overlays() const { return overlays_; }
    /// The minutiae to number 1, 2, 3… as pairs.
    void setPairedMinutiae(std::vector<Minutia> minutiae);
    const std::vector<Minutia>& pairedMinutiae() const { return paired_; }
    /// Where the pointer is in a linked canvas, as a place in this scene.
    void setGhost(std::optional<QPointF> place);
    std::optional<QPointF> ghost() const { return ghost_; }
    /// With no tool, the left button pans.
    void setTool(std::unique_ptr<CanvasTool> tool);
    /// See CanvasEditor. The right and middle buttons still pan.
    void setEditor(CanvasEditor* editor) { editor_ = editor; }
    /// For a clear look at the print: hides what the editor draws.
    void setEditsHidden(bool hidden);

    /// With a tool or an editor, the keys move a cross that stands in for the mouse. Its place in the scene.
    std::optional<QPointF> cross() const { return cross_; }
    /// Takes the focus, and shows the cross: at `place`, else where it was, else in the middle.
    void showCross(std::optional<QPointF> place = {});

    const Viewpoint& viewpoint() const { return viewpoint_; }
    /// Follows another canvas: emits nothing.
    void setViewpoint(const Viewpoint& viewpoint);
    QTransform toCanvas() const { return viewpoint_.toCanvas(size()); }
    /// Everything that makes the picture differ from the original, in words.
    QStringList badges() const;

    void fit();
    /// One pixel of the image to one of the screen.
    void showActualPixels();
    void zoomBy(double factor);
    /// Clockwise on the screen.
    void turnBy(double radians);
    void turnUpright();
    void toggleMirrored();
    void toggleInverted();
    bool inverted() const { return inverted_; }

    QSize minimumSizeHint() const override { return {160, 160}; }

signals:
    void sceneChanged();
    void viewpointChanged();
    void invertedChanged();
    /// The pointer's place in the scene; nothing once it has left.
    void hovered(std::optional<QPointF> place);
    void focused();

protected:
    void paintPrint(QPainter& painter, const PrintScene& scene) const;
    /// The overlays, unless a subclass has more to show.
    virtual void paintMarks(const OverlayContext& context) const { paintOverlays(context, overlays_); }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Gesture { None, Pan, Turn, Tool, Edit };

    void look(const Viewpoint& viewpoint);
    void zoomAt(QPointF canvasPlace, double factor);
    void panBy(QPointF canvasShift);
    QPointF toScene(QPointF canvasPlace) const { return toCanvas().inverted().map(canvasPlace); }
    bool showsEnhanced() const;
    void restCursor();
    // For the mouse and the cross alike, at places on the canvas.
    void pressAt(QPointF pointer, Qt::MouseButton button, bool turning);
    void moveTo(QPointF pointer);
    void releaseAt(QPointF pointer);
    bool crossHolds() const { return cross_ && gesture_ != Gesture::None; }
    void takeArrow(QPointF way, Qt::KeyboardModifiers modifiers);
    void clickCross(bool hold);
    void stepCross(bool forward);

    std::shared_ptr<const PrintScene> scene_;
    QString message_;
    Overlays overlays_;
    std::vector<Minutia> paired_;
    std::optional<QPointF> ghost_;
    std::optional<QPointF> cross_;
    std::unique_ptr<CanvasTool> tool_;
    CanvasEditor* editor_ = nullptr;
    bool editsHidden_ = false;
    Viewpoint viewpoint_;
    bool inverted_ = false;
    /// Until the user moves the view, resizing fits the print again.
    bool fitted_ = true;
    bool keyboardFocus_ = false;
    Gesture gesture_ = Gesture::None;
    QPointF lastPointer_;
    /// Where the button went down, until the pointer has clearly left there.
    std::optional<QPointF> clickAt_;
    bool editorPressed_ = false;
    /// Runs until the view has been still for a moment.
    QTimer moving_;
};

} // namespace whorl
