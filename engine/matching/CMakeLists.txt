whorl_library(matching HOT PUBLIC whorl_core PRIVATE whorl_inference PkgConfig::Highway TBB::tbb)
