pkg_check_modules(Qhull REQUIRED IMPORTED_TARGET qhull_r)
whorl_library(indexing HOT
    PUBLIC whorl_matching
    PRIVATE whorl_inference whorl_synthesis OpenCV::core PkgConfig::Highway PkgConfig::Qhull TBB::tbb)
