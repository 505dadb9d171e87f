#pragma once

#include "app/gui/common/print_loading.h"
#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "engine/storage/searches.h"

#include <QTimer>

#include <map>

namespace whorl {

struct KnownPrint {
    LoadedPrint loaded;
    /// How the matcher lays the mark on it; without pairs if it cannot.
    PrintMatch match;
    /// Its scene has the ridge detail.
    bool detailed = false;
};

/// The known print on show and its neighbours in the list, loaded and fitted ahead, so that a step is
/// instant.
class KnownPrints : public QObject {
    Q_OBJECT
public:
    explicit KnownPrints(Workbench& workbench);

    /// The readings of the mark that the prints are fitted to. Those that were loaded are dropped.
    void setMark(std::vector<PrintFeatures> readings);
    /// Most urgent first. All others are dropped.
    void want(std::vector<SampleId> prints);
    /// Null until it has been loaded.
    const KnownPrint* find(SampleId print) const;

signals:
    void loaded();

private:
    void loadNext();
    void addDetail();

    Workbench& workbench_;
    std::vector<PrintFeatures> mark_;
    std::vector<SampleId> wanted_;
    std::map<SampleId, KnownPrint> prints_;
    QTimer lingering_;
    Task loading_;
    Task detailing_;
};

} // namespace whorl
