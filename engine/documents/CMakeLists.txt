whorl_library(documents PUBLIC whorl_formats Qt6::Gui)
