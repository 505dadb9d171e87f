whorl_tests(gui whorl_gui)
