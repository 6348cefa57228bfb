# Model-translated from the English file.

words-only = La recherche par aspect est indisponible pour le moment : des résultats peuvent manquer. La recherche par mots fonctionne.
reembedding = La recherche par aspect passe à un nouveau modèle : encore { $number }.
