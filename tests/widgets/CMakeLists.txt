whorl_tests(widgets whorl_widgets)
