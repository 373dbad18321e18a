"""If there is a cancer, in which organ did it arise?"""
