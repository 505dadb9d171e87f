whorl_library(compression HOT PUBLIC whorl_core PRIVATE PkgConfig::Highway TBB::tbb)
