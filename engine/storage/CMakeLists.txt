find_package(SQLite3 REQUIRED)
pkg_check_modules(Crypto REQUIRED IMPORTED_TARGET libcrypto)
whorl_library(storage PUBLIC whorl_core Qt6::Core PRIVATE whorl_formats SQLite::SQLite3 PkgConfig::Crypto)
