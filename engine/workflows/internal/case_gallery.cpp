#include "engine/workflows/internal/case_gallery.h"

#include "engine/storage/templates.h"
#include "engine/workflows/internal/template_rebuild.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/template_update.h"

namespace whorl {

CaseGallery::CaseGallery(Case& source, const Job& job) {
    if (source.readOnly()) {
        std::mutex caseLock;
        warnings_ = rebuildTemplates(
            source, caseLock, outdatedSamples(source, templateVersion), job, [&](RebuiltTemplate&& rebuilt) {
                rebuilt_.emplace(rebuilt.sample.id, std::move(rebuilt.printTemplate));
            });
    } else {
        warnings_ = updateTemplates(source, job);
    }

    const Snapshot snapshot(source);
    revision_ = galleryRevision(source);
    forEachGalleryRow(source, [&](const GalleryRow& row) {
        job.throwIfCancelled();
        const auto rebuilt = rebuilt_.find(row.sample);
        if (rebuilt == rebuilt_.end() && row.templateVersion != templateVersion)
            return;
        records_.add(rebuilt != rebuilt_.end() ? ByteView(rebuilt->second.screening) : row.screening,
                     row.subject);
        entries_.push_back({row.sample, row.position, row.eliminationIn});
    });
}

bool CaseGallery::isCurrent(const Case& source) const {
    return revision_ == galleryRevision(source);
}

std::optional<Bytes> CaseGallery::detail(const Case& source, std::size_t entry) const {
    const SampleId sample = entries_[entry].sample;
    const auto rebuilt = rebuilt_.find(sample);
    return rebuilt != rebuilt_.end() ? rebuilt->second.detail
                                     : templateDetail(source, sample, templateVersion);
}

} // namespace whorl
