#include "engine/storage/sha256.h"

#include "engine/formats/io/file.h"

#include <openssl/evp.h>

#include <algorithm>
#include <stdexcept>

namespace whorl {

Sha256Stream::Sha256Stream() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    // Looked up once: EVP_sha256() would search the providers for every hash.
    static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    if (!context_ || EVP_DigestInit_ex(context_.get(), algorithm, nullptr) != 1)
        throw std::runtime_error("OpenSSL offers no SHA-256");
}

void Sha256Stream::add(ByteView bytes) {
    EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size());
}

void Sha256Stream::addField(ByteView bytes) {
    add(asBytes(std::to_string(bytes.size()) + ':'));
    add(bytes);
}

Sha256 Sha256Stream::finish() {
    Sha256 hash;
    EVP_DigestFinal_ex(context_.get(), hash.data(), nullptr);
    return hash;
}

Sha256 sha256(ByteView bytes) {
    Sha256Stream stream;
    stream.add(bytes);
    return stream.finish();
}

Sha256 hashFromBlob(ByteView blob) {
    Sha256 hash{};
    if (blob.size() == hash.size())
        std::ranges::copy(blob, hash.begin());
    return hash;
}

QString toHex(const Sha256& hash) {
    return QString::fromLatin1(asText(hash).toByteArray().toHex());
}

} // namespace whorl
