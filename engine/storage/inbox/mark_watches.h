#pragma once

#include "engine/core/bytes.h"
#include "engine/storage/case.h"
#include "engine/storage/ids.h"

#include <optional>
#include <vector>

// How far each mark has been searched against later prints and the other marks. It is all in the case, so
// whatever enrolled the prints, and wherever a program stopped, the next pass goes on from there.
namespace whorl {

struct MarkWatch {
    SampleId mark = 0;
    /// Changes with any of the mark's records, and with the version of templates.
    QString stamp;
    /// Its template was not made under that stamp.
    bool stale = true;
    /// It has a template: when that was made, the mark was unsolved and could be searched.
    bool unsolved = false;
    /// It has met every known print up to this one. At first that is the mark's own number.
    SampleId lastPrint = 0;
    /// Its template has met those of the other unsolved marks.
    bool linked = false;
};

/// One for every mark, oldest first.
std::vector<MarkWatch> listMarkWatches(const Case& source, int templateVersion);

/// A print or an unsolved mark, as the matcher needs it.
struct WatchedTemplate {
    SampleId sample = 0;
    /// 0 for a mark.
    SubjectId subject = 0;
    /// 0 for a mark, and for a subject on file.
    InvestigationId eliminationIn = 0;
    int version = 0;
    Bytes screening = {};
    Bytes detail = {};
};

/// The last known print that has a template; 0 if there is none.
SampleId newestWatchedPrint(const Case& source);
/// The first `limit` after this sample.
std::vector<WatchedTemplate> printsAfter(const Case& source, SampleId after, int limit);
std::vector<WatchedTemplate> unsolvedMarksAfter(const Case& source, SampleId after, int limit);
/// Nothing unless the mark is unsolved.
std::optional<WatchedTemplate> watchedTemplate(const Case& source, SampleId mark);

/// These do nothing for a mark that has been removed. A template that differs has to be linked again.
void storeMarkWatch(Transaction& transaction, SampleId mark, const QString& stamp, ByteView screening,
                    ByteView detail);
void advanceMarkWatch(Transaction& transaction, SampleId mark, SampleId lastPrint);
void noteMarkLinked(Transaction& transaction, const MarkWatch& watch);

} // namespace whorl
