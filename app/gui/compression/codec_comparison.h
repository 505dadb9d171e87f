#pragma once

#include "app/gui/common/task.h"
#include "engine/workflows/studies/reconstruction.h"
#include "widgets/canvas/print_scene.h"

#include <map>

namespace whorl {

class Workbench;

/// One print and its reconstructions at one ratio, made in the background as the settings change.
class CodecComparison : public QObject {
    Q_OBJECT
public:
    struct Copy {
        std::shared_ptr<const Reconstruction> made;
        /// Null if the codec had a problem.
        std::shared_ptr<const PrintScene> scene = {};
        /// Only while a gain is set.
        std::shared_ptr<const PrintScene> difference = {};
        /// False while its successor is being made.
        bool current = true;
    };

    explicit CodecComparison(Workbench& workbench);

    /// Of a file of several prints, the first. `expected` refuses a file that has changed since a study.
    void open(const StudySource& source, std::optional<Sha256> expected = {});
    void close();
    void setSettings(const CodecChoice& choice, double ratio);
    /// Of the differences; 0 for none.
    void setGain(int gain);

    /// Null until a print is open.
    const std::shared_ptr<const OriginalPrint>& original() const { return original_; }
    const std::shared_ptr<const PrintScene>& originalScene() const { return originalScene_; }
    /// Null until the codec has made one.
    const Copy* copyBy(const QString& codec) const;
    bool working() const { return coding_.running(); }

signals:
    /// Another print, or none.
    void originalChanged();
    void copiesChanged();
    void failedToOpen(const whorl::StudySource& source, const QString& problem);

private:
    void code();
    void subtract();
    void analyse();

    Workbench& workbench_;
    CodecChoice choice_;
    double ratio_ = 0;
    int gain_ = 0;
    StudySource wanted_;
    std::shared_ptr<const OriginalPrint> original_;
    std::shared_ptr<const PrintScene> originalScene_;
    std::map<QString, Copy> copies_;
    Task opening_;
    Task coding_;
    Task subtracting_;
    Task analysing_;
};

} // namespace whorl
