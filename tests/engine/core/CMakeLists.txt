whorl_tests(core whorl_core)
