# Model-translated from the English file.

words-only = Pencarian menurut rupa sedang tidak tersedia, jadi sebagian hasil bisa terlewat. Pencarian kata tetap bisa dipakai.
reembedding = Pencarian menurut rupa sedang beralih ke model baru: tersisa { $number }.
