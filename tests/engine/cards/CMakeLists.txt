whorl_tests(cards whorl_workflows)
