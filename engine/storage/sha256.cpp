#include "engine/storage/sha256.h"

#include "engine/formats/io/file.h"

#include <openssl/sha.h>

namespace whorl {

Sha256 sha256(ByteView bytes) {
    Sha256 hash;
    SHA256(bytes.data(), bytes.size(), hash.data());
    return hash;
}

QString toHex(const Sha256& hash) {
    return QString::fromLatin1(asText(hash).toByteArray().toHex());
}

} // namespace whorl
