# Model-translated from the English file.
