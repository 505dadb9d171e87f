whorl_tests(storage whorl_storage)
