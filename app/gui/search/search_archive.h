#pragma once

#include "app/gui/common/paged_model.h"
#include "app/gui/common/sample_list.h"
#include "app/gui/common/table.h"
#include "app/gui/search/search_result.h"

// What the case keeps of earlier searches. Activating an entry asks the workbench for it.
namespace whorl {

class SavedSearchList : public Table {
    Q_OBJECT
public:
    explicit SavedSearchList(Workbench& workbench);

    void refresh();

private:
    SavedSearchList(Workbench& workbench, PagedModel<SearchResult>* searches);

    Workbench& workbench_;
    PagedModel<SearchResult>* searches_;
};

/// The marks, and the prints that have been searched before.
class StoredQueryList : public SampleList {
    Q_OBJECT
public:
    explicit StoredQueryList(Workbench& workbench);

    void refresh();

private:
    Workbench& workbench_;
    Task listing_;
};

} // namespace whorl
