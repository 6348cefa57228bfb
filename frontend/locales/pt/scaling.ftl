# Model-translated from the English file.

words-only = A busca por aparência está indisponível no momento, por isso podem faltar resultados. A busca por palavras funciona.
reembedding = A busca por aparência está mudando para um novo modelo; pendentes: { $number }.
