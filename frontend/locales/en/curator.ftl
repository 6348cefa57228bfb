# The curator's pages.
