whorl_add_subfolders()
