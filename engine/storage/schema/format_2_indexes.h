#pragma once

namespace whorl::schema {

inline constexpr const char* indexes = R"sql(
CREATE INDEX samples_by_role ON samples (role);
CREATE INDEX samples_by_template_version ON samples (template_version);

CREATE TABLE indexes (
    method INTEGER PRIMARY KEY,
    settings TEXT NOT NULL,
    trained_on INTEGER NOT NULL,
    sha256 BLOB NOT NULL,
    rules BLOB NOT NULL);
CREATE TABLE index_blocks (
    block INTEGER NOT NULL,
    method INTEGER NOT NULL,
    basis BLOB NOT NULL,
    sha256 BLOB NOT NULL,
    bytes BLOB NOT NULL,
    UNIQUE (block, method));
CREATE INDEX index_block_stamps ON index_blocks (method, block, basis, sha256);
)sql";

} // namespace whorl::schema
