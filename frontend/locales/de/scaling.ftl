# Model-translated from the English file.

words-only = Die Bildsuche ist gerade nicht verfügbar, daher kann manches fehlen. Die Wortsuche funktioniert.
reembedding = Die Bildsuche wird auf ein neues Modell umgestellt: noch { $number }.
