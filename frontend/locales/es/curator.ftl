# Model-translated from the English file.

## The curator's pages

curator = Conservación
curator-import = Importar
curator-models = Modelos
curator-password = Contraseña
curator-sign-out = Cerrar sesión
curator-done-saved = Guardado.
curator-done-hidden = Oculto a los visitantes.
curator-done-shown = Los visitantes pueden verlo de nuevo.
curator-done-deleted = Eliminado.
curator-done-password = La contraseña se ha cambiado y se ha cerrado la sesión en los demás navegadores.
curator-done-added = El modelo se ha añadido y los visitantes pueden elegirlo.
curator-done-added-untested = El modelo se ha añadido. Compruebe abajo adónde van sus mensajes y luego pruébelo.

## Signing in

curator-sign-in = Iniciar sesión
curator-no-password = Aún no se ha elegido una contraseña. Abra el enlace que CollEX mostró en la terminal al arrancar, o pida allí uno nuevo:
curator-forgotten = ¿Ha olvidado la contraseña?
curator-forgotten-how = En el equipo donde se ejecuta CollEX, este comando muestra un enlace para elegir una nueva:
curator-choose-password = Elija una contraseña
curator-choose-password-lead = Con ella podrá importar, corregir y ocultar colecciones. Este enlace sirve una sola vez.
curator-change-password = Cambiar la contraseña
curator-change-password-lead = Se cerrará la sesión en los demás navegadores.
curator-current-password = Contraseña actual
curator-new-password = Contraseña nueva
curator-repeat-password = Repita la contraseña nueva
curator-password-rule = Al menos { $number } caracteres. Unas pocas palabras hacen una buena contraseña.
curator-password-length = Una contraseña debe tener entre { $shortest } y { $longest } caracteres.
curator-passwords-differ = Las dos contraseñas nuevas no coinciden. Escríbalas de nuevo.
curator-wrong-password = La contraseña es incorrecta.
curator-throttled = Demasiadas contraseñas incorrectas. Inténtelo de nuevo en { $number } s.
curator-signed-out = No ha iniciado sesión, así que no se ha cambiado nada.
curator-stale-link = Este enlace ya se ha usado o es demasiado antiguo.

## Collections

curator-about = Detalles
curator-records = Registros
curator-quality = Calidad
curator-title = Título
curator-description = Descripción
curator-contacts = Contactos, uno por línea
curator-fields = Campos
curator-private = Privado
curator-private-fields = Campos privados
curator-private-count = Campos privados: { $number }
curator-private-lead = Un campo marcado no llega a los visitantes, a la búsqueda ni a los modelos, y se retira para siempre de los chats antiguos.
curator-card-first = Primer campo de una ficha
curator-card-second = Segundo campo de una ficha
curator-automatic = Automático
curator-update = Actualizar y exportar
curator-update-lead = Sus correcciones y marcas se conservan con una exportación más reciente. La descarga lo contiene todo, también los campos privados, y se puede importar sin cambios.
curator-upload-newer = Subir una exportación más reciente
curator-export = Descargar en ZIP
curator-withdraw = Ocultar o eliminar
curator-withdraw-lead = Ambas cosas afectan al instante a la búsqueda, los recuentos y los chats antiguos. Lo oculto sigue oculto tras una importación, y puede volver a mostrarlo.
curator-hide = Ocultar a los visitantes
curator-show = Mostrar a los visitantes
curator-hidden = Oculto
curator-collection-hidden = Esta colección está oculta a los visitantes.
curator-delete = Eliminar…
curator-delete-confirm = Eliminar para siempre
curator-delete-collection-warning = Esto elimina «{ $title }» ({ $records }) con sus imágenes y las correcciones. No se puede deshacer.
curator-unconfirmed = No se ha eliminado nada, porque faltó la confirmación.

## Records

curator-find = Buscar por número, título o campo
curator-only = Mostrar
curator-only-all = Todos
curator-corrected = Corregido
curator-correct-lead = Cada línea de un campo es un valor. Sus correcciones se conservan en cada importación.
curator-source-says = Fuente:
curator-source-blank = (vacío)
curator-revert = Restablecer
curator-revert-field = Restablecer: { $field }
curator-blank-fields = Campos vacíos ({ $number })
curator-as-visitor = Ver como visitante
curator-record-hidden = Este registro está oculto a los visitantes.
curator-delete-record-warning = Esto elimina el registro con sus imágenes y las correcciones. Una importación que aún lo contenga lo trae de vuelta; ocúltelo para evitarlo.

## Quality

curator-flaw-broken-picture = Imagen ausente o dañada
curator-flaw-no-picture = Sin imagen
curator-flaw-same-picture = La misma imagen que otro registro
curator-flaw-alike-picture = Casi la misma imagen que otro registro
curator-flaw-no-title = Sin título
curator-flaw-unread-date = Fecha no entendida
curator-flawless = No hay nada que corregir.
curator-uncompared = Imágenes sin comparar por su aspecto: { $number }. Cada una debe indexarse antes.
curator-more-in-csv = El archivo CSV tiene { $number } más.
curator-download-csv = Descargar en CSV

## Models

curator-models-lead = Los visitantes pueden elegir cualquiera de estos. Un proveedor recibe sus mensajes y los campos públicos de los registros que encuentra.
curator-no-models = No hay ningún modelo de chat configurado. Añada uno abajo.
curator-model-here = Se ejecuta en el propio CollEX
curator-model-sends = Los mensajes van a { $host }
curator-is-default = Predeterminado
curator-is-vision = Examina imágenes
curator-vision-by = Las imágenes las examina { $model }.
curator-vision-off = Ningún modelo examina las imágenes.
curator-model-test = Probar
curator-model-default = Predeterminar
curator-model-vision = Usar para imágenes
curator-model-remove = Quitar
curator-trial-works = Funciona: el modelo respondió y puede buscar en el catálogo.
curator-trial-sees = Funciona: el modelo describió una imagen de prueba.
curator-trial-no-tools = El modelo respondió, pero no usó ninguna herramienta; quizá no pueda buscar en el catálogo.
curator-trial-slow = No hubo respuesta en { $number } s. Pruebe de nuevo o revise el servidor.
curator-add-model = Añadir un modelo
curator-key = Clave de API
curator-key-hint = Basta una clave de OpenAI, Anthropic, Gemini, OpenRouter, Groq, xAI o Hugging Face. No se vuelve a mostrar.
curator-model-address = Dirección
curator-model-address-hint = Para cualquier otro servidor compatible con OpenAI, como Ollama en http://localhost:11434
curator-model-name = Modelo (opcional)
curator-model-name-hint = Si lo deja vacío, CollEX elige uno.
curator-add = Añadir
curator-model-blank = Pegue una clave, una dirección o ambas.
curator-unknown-key = Este tipo de clave es desconocido. Péguela de nuevo con la dirección de su proveedor.
curator-bad-model-address = La dirección debe empezar por http:// o https://, sin contraseña ni parámetros.

## Uploading

curator-import-title = Importar una colección
curator-import-lead = Suba su exportación y sus fotos tal como están. Verá una vista previa antes de que cambie nada.
curator-files = Archivos
curator-files-hint = CSV, Excel, JSON, LIDO, IIIF, Darwin Core, imágenes, o un ZIP o tar.gz que los contenga.
curator-folder = Una carpeta entera
curator-folder-hint = Sus fotos, con o sin la exportación. Se asignan a los registros por el nombre del archivo.
curator-address = O una dirección web
curator-address-hint = De un archivo, un manifiesto o colección IIIF, o un servicio OAI-PMH.
curator-into = Importar en
curator-into-hint = Elija una colección para actualizarla con una exportación más reciente.
curator-into-new = Una colección nueva
curator-upload = Subir y previsualizar
curator-upload-limits = Hasta { $megabytes } MB y { $files } archivos. Una subida grande tarda; mantenga esta página abierta.
curator-last-report = Informe de la última importación
curator-upload-nothing = Elija archivos o una carpeta, o indique una dirección web.
curator-upload-both = Indique archivos o una dirección web, no ambos.
curator-upload-too-large = Una subida admite como máximo { $megabytes } MB y { $files } archivos. Importe fuentes mayores con el comando «collex import», o aumente el ajuste upload_megabytes.
curator-upload-broke-off = La subida se interrumpió. Inténtelo de nuevo.
curator-bad-address = Una dirección web empieza por https:// o http://.
curator-bad-name = El nombre de una colección debe ser una línea de 500 caracteres como máximo, y no solo puntos.
curator-bad-file-name = El nombre de archivo «{ $name }» no se puede usar. Cámbielo y vuelva a subir.
curator-file-twice = Dos archivos se llaman «{ $name }». Quite uno y vuelva a subir.
curator-disk-full = El disco del servidor está lleno. Libere espacio e inténtelo de nuevo.
curator-import-busy = Hay una importación en curso. Espere a que termine o cancélela.

## The preview

curator-preview-title = Revise antes de importar
curator-preview-lead = Así lee CollEX su fuente. Aún no se ha importado nada.
curator-name = Nombre de la colección
curator-name-hint = Forma parte de su dirección web. Leído como: { $format }
curator-exists = La colección «{ $name }» ya existe y esta importación la actualiza. Indique otro nombre para mantenerlas separadas.
curator-skipped = Omitidos
curator-picture-files = Imágenes
curator-picture-links = Imágenes por descargar
curator-missing-pictures = Imágenes no encontradas
curator-unmatched = Imágenes que no corresponden a ningún registro
curator-problems = Problemas
curator-and-more = Y { $number } más.
curator-first-records = Los primeros registros
curator-made-ids = Ninguna columna identifica los registros, así que CollEX crea identificadores. Si alguna lo hace, dele abajo la función «Identificador».
curator-columns = Columnas
curator-columns-lead = Corrija lo que significa una columna y marque las que los visitantes no deben ver. Sus elecciones se recuerdan en la próxima importación.
curator-preview-again = Actualizar vista previa
curator-import-now = Importar ({ $number })
curator-discard = Descartar
curator-role-id = Identificador
curator-role-title = Título
curator-role-pictures = Imágenes
curator-role-captions = Pies de imagen
curator-role-catalogue_number = Número de inventario
curator-role-maker = Autor
curator-role-date = Fecha
curator-role-culture = Cultura
curator-role-place = Lugar
curator-role-material = Material
curator-role-size = Medidas
curator-role-subject = Tema
curator-role-description = Descripción
curator-role-identifier = Otro número
curator-role-rights = Derechos
curator-role-link = Enlace
curator-role-other = Otro campo

## Importing

curator-previewing = Examinando la fuente
curator-importing = Importando
curator-working-lead = Puede salir de esta página; el trabajo continúa.
curator-step-starting = Empezando
curator-step-unpacking = Descomprimiendo
curator-step-surveying = Leyendo las columnas
curator-step-reading = Guardando registros e imágenes
curator-step-fetching = Descargando imágenes
curator-step-stopping = Deteniendo
curator-count-of = { $done } de { $total }
curator-per-second = { $number } por segundo
curator-per-minute = { $number } por minuto
curator-seconds-left = quedan unos { $number } s
curator-minutes-left = quedan unos { $number } min
curator-cancel = Cancelar
curator-continue = Continuar
curator-cancelled = La importación se canceló. Lo ya guardado se conserva, y una nueva subida lo completa.

## The report

curator-report-title = La importación ha terminado
curator-added = Añadidos
curator-updated = Actualizados
curator-unchanged = Sin cambios
curator-deleted = Eliminados
curator-incomplete = Una parte de la fuente no se pudo leer hasta el final. Los problemas de abajo dicen por qué.
curator-kept-private = Quedan privados: { $fields }
curator-unfetched = Imágenes aún por descargar: { $number }. CollEX lo sigue intentando, y el informe de calidad enumera las que fallan.
curator-chat = Explorarla en el chat
curator-prompt = Háblame de la colección { $title }
curator-missing = Ya no están en la fuente
curator-missing-lead = Llegaron con una importación anterior y faltan en esta. Siguen en el catálogo a menos que los elimine.
curator-delete-missing-warning = Esto elimina estos registros ({ $number }) con sus imágenes y las correcciones. No se puede deshacer.
