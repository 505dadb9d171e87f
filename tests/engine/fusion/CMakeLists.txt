whorl_tests(fusion whorl_fusion whorl_matching)
