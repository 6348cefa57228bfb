# Model-translated from the English file.

words-only = La búsqueda por aspecto no está disponible ahora, así que pueden faltar resultados. La búsqueda por palabras funciona.
reembedding = La búsqueda por aspecto está pasando a un modelo nuevo; pendientes: { $number }.
