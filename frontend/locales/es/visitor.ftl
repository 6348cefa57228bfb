# Model-translated from the English file.

language-name = Español

## Every page

skip = Saltar al contenido
nav = Menú principal
nav-ask = Preguntar
nav-collections = Colecciones
nav-search = Explorar
nav-chats = Sus chats
language = Idioma
curators = Conservadores
to-start = Ir a la página de inicio
records = { $count ->
    [one] { $number } registro
   *[other] { $number } registros
}
collections = { $count ->
    [one] { $number } colección
   *[other] { $number } colecciones
}
ideas = { $count ->
    [one] { $number } idea
   *[other] { $number } ideas
}

## The start page

start-title = ¿Qué le gustaría ver?
start-lead = Pregunte con sus propias palabras o muestre una foto. Las respuestas llegan con los propios objetos.
examples = Preguntas de ejemplo
prompt-show = Muéstrame { $theme }
prompt-count = ¿Cuántos registros mencionan { $theme }?
prompt-collections = ¿Qué colecciones hay?
prompt-abilities = ¿Qué sabes hacer?
all-collections = Todas las colecciones
continue = Continuar un chat

## The empty catalogue

welcome-eyebrow = Le damos la bienvenida
welcome-title = Los estantes aún están vacíos
sample-title = Probar la muestra
sample-lead = CollEX incluye tres pequeñas colecciones didácticas. Son dibujos, no fotografías de objetos reales, y están listas en un momento.
sample-load = Cargar la muestra
sample-importing = Dibujando la muestra…
sample-failed = No se pudo cargar la muestra: { $message }
import-title = Importar la suya
import-here = Suba una tabla y sus imágenes, y revíselas antes de importarlas.
import-open = Importar en el navegador
import-lead = O ponga una tabla con las columnas id, title e image en una carpeta, junto a sus imágenes. Las demás columnas se convierten en campos.
import-from-source = En una copia del código fuente:
import-then = Ejecute esto en un terminal y recargue la página. El servidor puede seguir en marcha.

## Downloads and indexing

progress = Progreso
downloading = Descargando { $model }: { $done } de { $total } MB
preparing = Preparando { $model }
model-failed = { $model } no está disponible. { $message }
indexing = Indexando para la búsqueda por aspecto; pendientes: { $number }. La búsqueda por palabras ya funciona.
all-ready = Todo está listo.

## Collections and records

collection = Colección
licence = Licencia
source = Fuente
contacts = Contacto
no-picture = Sin imagen
full-size = Abrir a tamaño completo
as-json = Este registro en JSON
similar = De aspecto parecido
ask-about = Preguntar por este objeto
prompt-about = Háblame de { $title } ({ $identifier })
pages = Páginas
page-of = Página { $page } de { $pages }
page-number = Página { $page }
previous = Anterior
next = Siguiente

## Looking at pictures

views = Vistas
view-number = Vista { $number }
look-title = Mirar de cerca
look-words = Pregunte por la imagen o nombre algo en ella
look-ask = Preguntar
look-locate = Señalar
look-caption = Describir
look-describe = Describir en detalle
look-read = Leer el texto
look-detect = Encontrar elementos
look-search = Buscar parecidos
look-again = Mirar otra vez
look-remote = { $model } · la imagen se envía a { $host }
looking = Mirando la imagen…
crop = Elegir una zona
crop-drag = Trace un recuadro sobre la imagen o cambie estos porcentajes.
crop-type = Indique la zona en porcentaje de la imagen.
crop-left = Izquierda
crop-top = Arriba
crop-width = Ancho
crop-height = Alto
machine-read = Lectura automática
machine-read-hint = Un modelo vio esto en la imagen. Puede ser erróneo y no forma parte del catálogo.
sight-caption = Descripción
sight-text = Texto en la imagen
sight-things = Elementos de la imagen
sight-named = Se buscó: { $names }
sight-closer = Visto de cerca:
sight-no-text = No se encontró texto.
sight-nothing = No se encontró nada.
sight-approximate = Los recuadros son aproximados.
sight-english = Este modelo solo responde en inglés.

## Comparing

compare = Comparar
compare-title = Lado a lado
compare-choose = Elija de dos a cinco registros.
compare-pick = Comparar: { $title }
compare-clear = Borrar
compare-more = Añadir un registro
compare-add = Añadir
compare-differs = difiere
compare-differences = { $count ->
    [one] { $number } campo difiere.
   *[other] { $number } campos difieren.
}
compare-odd = El de aspecto más distinto
compare-open = Comparar todos los campos
compare-json = Esta comparación en JSON
compare-too-many = Se pueden comparar cinco registros como máximo. Estos son los cinco primeros.
compare-gone = Algunos de los registros elegidos ya no están disponibles.
role-description = Descripción
role-number = Número de inventario
role-size = Dimensiones

## Explore

search = Buscar
search-title = Explorar el catálogo
search-within = Buscar en esta colección
search-placeholder = Palabras, un número o su aspecto
search-total = { $count ->
    [one] { $number } registro contiene estas palabras.
   *[other] { $number } registros contienen estas palabras.
}
search-total-and-alike = { $count ->
    [one] { $number } registro contiene estas palabras; los demás encajan por su aspecto.
   *[other] { $number } registros contienen estas palabras; los demás encajan por su aspecto.
}
search-nearest-too = Estos no coinciden. Solo son lo más cercano después de los anteriores.
search-alike = Lo más parecido aparece primero.
search-nothing = No se encontró nada. Pruebe con menos palabras o con otras.
mode = Buscar por
mode-both = Palabras y aspecto
mode-words = Solo palabras
mode-looks = Solo aspecto
mode-titles = Sentido de los títulos
search-alike-sorted = Estos registros encajan por su aspecto.
search-too-narrow = Ningún registro cumple todo esto. Pruebe a quitar un filtro.
focus = Detalle
focus-placeholder = Un detalle de la imagen
drop-photo = (o suéltela aquí)
focus-region = La zona más parecida al detalle
more-like = Más como este
less-like = Menos como este
chip-like = Como { $title }
chip-unlike = No como { $title }
chip-crop = Zona de la imagen
remove = Quitar: { $what }
start-over = Empezar de nuevo
why-exact = Título o número exacto
why-look = Encontrado por su aspecto
why-words = Encontrado en: { $fields }
why-words-and-look = Encontrado por su aspecto y en: { $fields }
why-some-words = Algunas palabras en: { $fields }
sorted = Orden: { $order }
sort-best = Relevancia
sort-catalogue = Como en el catálogo
sort-oldest = Más antiguos primero
sort-newest = Más recientes primero
sort-title = Por título
sort-tallest = Más altos primero
sort-smallest = Más pequeños primero

## Facets and conditions

narrow = Filtros
more = Más…
blank = No consta
undated = Sin fecha
yes = Sí
no = No
rarer-values = { $count ->
    [one] y { $number } valor menos frecuente
   *[other] y { $number } valores menos frecuentes
}
histogram = Registros por fecha
undated-records = { $number } sin fecha
year-bc = { $year } a. C.
date-from = Desde
date-from-example = 500 a. C.
date-to = Hasta
date-to-example = 1880
any-licence = Cualquiera
condition = Otra condición
condition-hint = Un campo, uno de = != < <= > >= y un valor
apply = Aplicar
field-any = Cualquier campo
field-collection = Colección
field-culture = Cultura
field-date = Fecha
field-decade = Década
field-height = Altura
field-id = Identificador
field-licence = Licencia
field-maker = Autor
field-material = Material
field-picture = Con imagen
field-place = Lugar
field-subject = Tema
field-title = Título
test-is = { $field }: { $value }
test-is-not = { $field }: no { $value }
test-filled = { $field }: consta
test-before = { $field }: antes de { $value }
test-until = { $field }: hasta { $value }
test-after = { $field }: después de { $value }
test-from = { $field }: desde { $value }
test-below = { $field }: menos de { $value }
test-at-most = { $field }: como máximo { $value }
test-above = { $field }: más de { $value }
test-at-least = { $field }: como mínimo { $value }

## Counts and connections

count-all = Se contaron todos los registros.
count-by-conditions = Se contaron todos los registros que cumplen lo siguiente.
count-by-words = Se contaron los registros con «{ $words }» en el título o en algún campo.
count-by-value = Se contaron los registros en los que «{ $words }» es el valor completo de { $fields }.
count-a-field = un campo
count-mentions = { $count ->
    [one] { $number } más solo lo menciona.
   *[other] { $number } más solo lo mencionan.
}
count-show = { $count ->
    [one] Ver el registro
   *[other] Ver los registros
}
grouped-by = Agrupado por: { $field }
connections = Conexiones con otras colecciones
kin-look = De aspecto parecido
kin-shares = En común: { $value } ({ $field })

## The composer

your-message = Su mensaje
placeholder-first = Pregunte por un objeto o un tema
placeholder-next = Haga otra pregunta
send = Enviar
stop = Detener
photo = Foto
camera = Cámara
photo-attached = Foto adjunta
remove-photo = Quitar la foto
your-photo = Su foto
model = Modelo:
model-local = { $model } · se ejecuta aquí
model-remote = { $model } · envía a { $host }
no-model = No hay ningún modelo de chat configurado. La búsqueda sí funciona.

## Turns

in-line = Hay más personas preguntando. Es el número { $number } de la cola.
kept-open-list = Abrir la lista «{ $title }»
kept-open-lesson = Abrir la lección
kept-lesson = Lección sobre «{ $topic }» · { $age } años · { $minutes } min
working = Trabajando en ello…
retry = Reintentar
edit = Editar
edit-hint = Esto sustituye la respuesta y todo lo que sigue.
edit-send = Volver a preguntar
end-limited = La búsqueda se interrumpió. Esta respuesta usa lo encontrado hasta entonces.
end-stopped = Detenido.
gone = ya no disponible
withheld = Omitido, porque el catálogo no lo respalda.
citation = Fuente: { $field } de { $title }
general = Conocimiento general, ajeno al catálogo
follow-ups = Preguntas para seguir
fit-nearest = Nada coincide de verdad. Esto es solo lo más cercano del catálogo.
fit-similar = Estos se parecen; el más cercano aparece primero.
fit-same-object = Es muy probable que el primero sea el objeto de la foto.
fit-some-of = { $shown } de { $total } registros coincidentes
steps = { $count ->
    [one] { $number } consulta al catálogo
   *[other] { $number } consultas al catálogo
}
tool-statistics = Recuento de los fondos
tool-find_collections = Búsqueda de colecciones
tool-get_collection = Lectura sobre una colección
tool-search_records = Búsqueda en los registros
tool-similar_records = Búsqueda de parecidos
tool-get_record = Lectura de un registro
tool-count_records = Recuento de registros
tool-suggest_ideas = Búsqueda de ideas
tool-find_connections = Búsqueda de conexiones
tool-look_at_picture = Examen de una imagen
tool-compare_records = Comparación de registros
tool-save_to_list = Guardando en una lista
tool-make_lesson = Creando una lección
argument-list = lista
argument-topic = tema
argument-age = edad
argument-minutes = minutos
argument-language = idioma
argument-query = palabras
argument-collection = colección
argument-record = registro
argument-records = registros
argument-picture = imagen
argument-question = pregunta
argument-where = solo
argument-sort = ordenado por
argument-group_by = agrupado por
argument-focus = detalle
argument-like = como
argument-unlike = no como
step-failed = no funcionó
step-nearest = nada coincide
step-unfinished = sin terminar

## Chats

new-chat = Nuevo chat
chats-none = Todavía no tiene chats.
chats-private = Solo este navegador y los dispositivos que vincule pueden abrir estos chats.
chat-title = Título del chat
rename = Renombrar
save = Guardar
delete = Eliminar
delete-warning = El chat y sus fotos se eliminarán para siempre.
delete-confirm = Eliminar este chat
just-now = Ahora mismo
minutes-ago = { $count ->
    [one] Hace { $number } minuto
   *[other] Hace { $number } minutos
}
hours-ago = { $count ->
    [one] Hace { $number } hora
   *[other] Hace { $number } horas
}
days-ago = { $count ->
    [one] Hace { $number } día
   *[other] Hace { $number } días
}

## Problems

problem-title = No ha funcionado
problem-not-found-title = No encontrado
problem-not-found = { $what ->
    [chat] Ese chat no existe. Puede que se haya eliminado o que pertenezca a otro navegador.
   *[other] Aquí no hay nada. Compruebe la dirección; puede que se haya retirado.
}
problem-empty = Escriba un mensaje o añada una foto.
problem-still-answering = Este chat aún está respondiendo. Espere o deténgalo.
problem-photo-format = No se pueden leer imágenes { $format }. Guarde la foto como JPEG o PNG.
problem-not-a-picture = Ese archivo no es una imagen. Elija, por ejemplo, un archivo JPEG, PNG, HEIC, WebP o TIFF.
problem-disk-full = El disco del servidor está lleno, por lo que no se ha podido guardar. Todo lo guardado antes está a salvo. Avise a quien administra el sitio e inténtelo de nuevo cuando haya espacio.
problem-internal = Algo ha fallado en el servidor. Inténtelo de nuevo; los detalles están en su registro de actividad.
problem-offline = No se puede contactar con el servidor. Compruebe la conexión e inténtelo de nuevo.
problem-photo-too-large = La foto supera los { $number } MB. Elija una más pequeña.
problem-photo-gone = La foto de esta búsqueda ya no se conserva o pertenece a otro navegador. Añádala de nuevo o quítela.
problem-photo-empty = Ese archivo está vacío. Vuelva a elegir la foto.
problem-photo-damaged = El archivo { $format } está dañado o incompleto. Guárdelo de nuevo como JPEG o PNG.
problem-photo-pixels = La imagen supera los { $number } megapíxeles. Elija una más pequeña.
problem-photo-slow = La foto ha tardado demasiado en llegar. Inténtelo de nuevo.
problem-no-title = Ponga un título al chat.
problem-busy = Se están respondiendo demasiadas preguntas. Inténtelo de nuevo en un momento.
problem-not-indexed = La búsqueda por aspecto no está lista: aún se están indexando las imágenes. La búsqueda por palabras ya funciona.
problem-no-looks = La búsqueda por aspecto no está disponible ahora. Inténtelo de nuevo o busque solo por palabras.
problem-no-words = Escriba primero una pregunta o nombre lo que hay que señalar.
problem-crop = La zona debe tener tamaño y estar dentro de la imagen. Use números de 0 a 100.
problem-part-too-small = Esa zona tiene muy pocos píxeles. Elija una más grande.
problem-no-closer = La imagen tiene muy pocos píxeles para mirar más de cerca.
problem-blank = La imagen está en blanco: es toda de un mismo color.
problem-lost = El archivo de la imagen se ha perdido. Hay que importarlo o subirlo de nuevo.
problem-no-vision = No hay ningún modelo de visión configurado. Un conservador puede activar el integrado o añadir un proveedor.
problem-stays-here = Esta foto se queda en este servidor, donde no se ejecuta ningún modelo de visión. Envíela en un chat con un modelo externo.
problem-only-english = El modelo de visión integrado solo entiende inglés. Pregunte en inglés.
