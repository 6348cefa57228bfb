# The curator's pages. Model-translated.
