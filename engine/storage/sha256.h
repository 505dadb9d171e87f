#pragma once

#include "engine/core/bytes.h"

#include <QString>

#include <array>
#include <memory>

struct evp_md_ctx_st;

namespace whorl {

using Sha256 = std::array<std::uint8_t, 32>;

/// Hashes bytes that come in pieces.
class Sha256Stream {
public:
    Sha256Stream();

    void add(ByteView bytes);
    /// Adds the length in decimal and a colon first, so that fields cannot run into one another.
    void addField(ByteView bytes);
    Sha256 finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

Sha256 sha256(ByteView bytes);
/// The hash that a stored blob holds; all zeros if it is of another length.
Sha256 hashFromBlob(ByteView blob);
QString toHex(const Sha256& hash);

} // namespace whorl
