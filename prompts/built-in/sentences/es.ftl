# Spanish, model-translated from en.ftl, which explains the variables.

hello = ¡Hola! Pregúnteme por las colecciones con sus propias palabras, o envíe la foto de un objeto.
thanks = ¡De nada! Vuelva a preguntar cuando quiera.
help =
    Le ayudo a explorar las colecciones de este catálogo. Puedo:

    - buscar objetos por tema, aspecto, autor o número, y encontrar otros parecidos
    - encontrar el registro de un objeto a partir de su foto
    - contarle lo que dice el catálogo sobre un objeto o una colección
    - mirar una imagen, leer su etiqueta y comparar registros
    - enumerar las colecciones y contar registros
    - sugerir ideas para una clase o una charla
    - guardar registros en una lista y crear una lección con ficha y cuestionario

    ¿Qué le gustaría ver?
unclear = ¡Con gusto! ¿En qué está pensando: un animal, una planta, un lugar, un color, un artista? ¿O prefiere que le sugiera algunas ideas?
beyond = No puedo responder a eso: soy un pequeño modelo integrado y solo cuento lo que dice el catálogo. Para añadir un modelo más potente, defina `OPENAI_API_KEY`, `GEMINI_API_KEY` o `COLLEX_CHAT_URL`, reinicie CollEX y elíjalo en el selector de modelos.
related = Estos registros mencionan «{ $words }».
which-record = ¿A qué objeto se refiere? Dígame su título, su número o su lugar en la lista.
which-collection = ¿A qué colección se refiere?
failed = Esa consulta no ha funcionado. Inténtelo de nuevo o dígalo de otra manera.
cut-short = He tenido que parar antes de terminar. Pregunte de nuevo, una cosa cada vez.
empty = El catálogo está vacío. Cargue la muestra desde la página de inicio, o añada una colección con `collex import`.

statistics = El catálogo contiene { $records } { $records ->
        [one] registro
       *[other] registros
    } en { $collections } { $collections ->
        [one] colección
       *[other] colecciones
    }, con { $pictures } { $pictures ->
        [one] imagen
       *[other] imágenes
    }.
collections-all = Hay { $count } { $count ->
        [one] colección
       *[other] colecciones
    }:
collections-found = Estas colecciones son las más cercanas a «{ $words }»:
collections-none = No he encontrado ninguna colección para «{ $words }».
collection-size = La colección { $collection } tiene { $count } { $count ->
        [one] registro
       *[other] registros
    }.
within = Solo he buscado en { $collection }.

count = Hay { $count } { $count ->
        [one] registro
       *[other] registros
    } para «{ $words }».
count-none = Ningún registro contiene las palabras «{ $words }». Aun así, puedo buscarlo en las imágenes.
count-all = Registros contados: { $count }.
count-value = Se cuentan los registros que lo tienen como «{ $labels }»; { $count } lo mencionan en algún lugar.
count-blanks = Registros sin ese dato: { $count }.
dated = Solo tomé los registros fechados «{ $words }».
only = Solo tomé los registros que cumplen «{ $words }».
left-out = No pude tener en cuenta «{ $words }»; esta respuesta lo omite.
count-part = Para «{ $words }» tomé los registros que lo tienen en «{ $labels }».
count-each = Registros de cada término por separado:
count-by-look = No puedo contar «{ $words }»: ningún registro tiene estas palabras, quizá porque el catálogo está en otro idioma. Busqué en las imágenes.
rights-shared = No constan derechos para { $record }. Para { $collection }, el catálogo indica:
sorted = Están ordenados, «{ $words }» primero.
found = Esto es lo que he encontrado para «{ $words }».
found-by-look = El catálogo no tiene ningún registro con las palabras «{ $words }». Estos objetos solo se le parecen.
found-first = El primero es { $record }.
found-nearest = No he encontrado nada que coincida claramente con «{ $words }». Esto es solo lo más cercano.
found-none = No he encontrado nada para «{ $words }». Pruebe con otras palabras o pídame ideas.
listed = Aquí tiene algunos registros para empezar.
more = Aquí tiene algunos más.
more-nearest = Aquí tiene algunos más, aunque son solo lo más cercano.
more-none = No hay más.
more-offer = Pida más para ver el resto.
similar = Estos son los más parecidos a { $record }.
similar-none = No he encontrado nada parecido.
photo-same = Es muy probable que su foto muestre { $record }.
photo-similar = No estoy seguro de que el objeto de su foto esté en el catálogo. Estos son los que más se le parecen, y el más cercano es { $record }.
photo-nearest = Nada en el catálogo se parece mucho a su foto. Esto es solo lo más cercano.
ideas = Aquí tiene algunas ideas, todas respaldadas por registros del catálogo. Elija una para verlos:
ideas-none = No he encontrado nada en el catálogo para «{ $words }». ¿Quiere probar con otro tema?

record = Esto es lo que dice el catálogo sobre { $record }, de la colección { $collection }:
record-best = Hay varios registros posibles, así que he tomado el que mejor coincide.
record-longer = El registro también tiene textos más largos que puede pedirme: { $labels }.
missing = { $topic ->
        [maker] No consta ningún autor para { $record }.
        [date] No consta ninguna fecha para { $record }.
        [material] No consta ningún material para { $record }.
        [size] No constan las medidas de { $record }.
        [place] No consta ningún lugar para { $record }.
       *[other] El catálogo no dice eso sobre { $record }.
    }
missing-instead = Su registro en la colección { $collection } sí indica:

look = He mirado la imagen de { $record }. Esto es una lectura automática y no procede del catálogo:
look-photo = He mirado su foto. Esto es una lectura automática:
look-again = He vuelto a mirar, más de cerca. Esto es una lectura automática:
look-no-text = No he podido leer ningún texto en la imagen.
look-not-found = No he podido distinguirlo en la imagen.
look-marked = Está señalado en la imagen.
look-roughly = Las marcas en la imagen indican aproximadamente dónde.
look-english = El modelo que mira las imágenes solo responde en inglés.
look-failed = No he podido mirar la imagen: { $cause }
look-catalogue = El catálogo dice:
no-picture = El catálogo no tiene ninguna imagen de { $record }.
sure = Solo transmito lo que dice el catálogo y lo que encuentra la búsqueda. Abra un registro para comprobarlo.
compare = Aquí están los registros, uno junto a otro:
compare-odd = A juzgar por las imágenes, el que no encaja es { $record }.
compare-no-odd = A juzgar por las imágenes, ninguno destaca.
compare-which = ¿Qué registros comparo? Indique de dos a cinco, por su título o su lugar en la lista.
kin = Estos registros de otras colecciones están relacionados con { $record }:
kin-none = No he encontrado nada en otras colecciones que esté relacionado con { $record }.
kin-look = de aspecto parecido
each = Esto es lo que dice el catálogo sobre cada uno:
each-missing = no consta

saved-one = He guardado { $record } en su lista «{ $words }».
saved = Los he guardado en su lista «{ $words }».
saving-failed = No he podido guardarlo: { $cause }
list-elsewhere = Solo puedo añadir a una lista. Para verla, ordenarla o acortarla, abra «Listas» en la parte superior de la página.
lesson = He creado una lección sobre «{ $words }» ({ $age } años, { $minutes } minutos) con estos objetos. Ábrala para editarla, imprimir su ficha o jugar su cuestionario.
lesson-failed = No he podido crear esa lección: { $cause }
lesson-topic = ¡Con gusto! Dígame el tema en el mismo mensaje, por ejemplo «Crea una lección de 45 minutos sobre frutas para niños de diez años».
lesson-has-all = Esa lección ya tiene ficha, diapositivas y cuestionario. Ábrala, o dígame un tema nuevo.

ask-more = Muéstrame más
ask-first = Háblame del primero
ask-like-first = Más como el primero
ask-compare = Compara los tres primeros
ask-oldest = ¿Cuál de estos es el más antiguo?
ask-details = Cuéntame más sobre él
ask-maker = ¿Quién lo hizo?
ask-date = ¿Cuándo se hizo?
ask-size = ¿Qué tamaño tiene?
ask-similar = Muéstrame objetos parecidos
ask-kin = ¿Qué está relacionado con él en otras colecciones?
ask-collection = Háblame de su colección
ask-describe = Describe la imagen
ask-read = Lee su etiqueta
ask-again = ¿Estás seguro? Mira otra vez
ask-browse = Muéstrame qué hay en esta colección
ask-collections = ¿Qué colecciones hay?
ask-ideas = Sugiéreme algunas ideas
ask-total = ¿Qué tamaño tiene el catálogo?

label-artist = Artista
label-condition = Estado
label-contacts = Contactos
label-creator = Autor
label-culture = Cultura
label-date = Fecha
label-description = Descripción
label-dimensions = Medidas
label-licence = Licencia
label-provenance = Procedencia
label-source = Fuente
label-subjects = Temas
label-year = Año
