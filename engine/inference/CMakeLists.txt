whorl_library(inference HOT PUBLIC whorl_core PRIVATE PkgConfig::Highway)

whorl_links_models(shipped_models.cpp weights)
