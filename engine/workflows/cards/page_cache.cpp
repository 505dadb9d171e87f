#include "engine/workflows/cards/page_cache.h"

#include <tbb/task_arena.h>

#include <algorithm>
#include <list>
#include <mutex>

namespace whorl {
namespace {

struct CachedPage {
    std::pair<Sha256, int> key;
    std::mutex decoding;
    std::shared_ptr<const DecodedImage> image;
};

struct PageCache {
    std::mutex lock;
    /// The latest first.
    std::list<std::shared_ptr<CachedPage>> pages;
};

PageCache& pageCache() {
    static PageCache cache;
    return cache;
}

std::shared_ptr<CachedPage> placeInCache(const std::pair<Sha256, int>& key) {
    constexpr std::size_t mostPages = 3;
    auto& [lock, pages] = pageCache();
    const std::lock_guard guard(lock);
    if (const auto found = std::ranges::find(pages, key, &CachedPage::key); found != pages.end()) {
        pages.splice(pages.begin(), pages, found);
    } else {
        pages.emplace_front(std::make_shared<CachedPage>())->key = key;
        pages.resize(std::min(pages.size(), mostPages));
    }
    return pages.front();
}

} // namespace

std::shared_ptr<const DecodedImage> cachedPage(const Sha256& file, int part,
                                               const std::function<DecodedImage()>& decode) {
    const std::shared_ptr<CachedPage> page = placeInCache({file, part});
    const std::lock_guard guard(page->decoding);
    // Isolated, or this thread might take up another print of the page while it waits, and wait for itself.
    if (!page->image)
        tbb::this_task_arena::isolate([&] { page->image = std::make_shared<const DecodedImage>(decode()); });
    return page->image;
}

void forgetCachedPages() {
    const std::lock_guard guard(pageCache().lock);
    pageCache().pages.clear();
}

} // namespace whorl
