whorl_library(plots PUBLIC whorl_core Qt6::Gui)
