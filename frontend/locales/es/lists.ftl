# Model-translated from the English file.

## Saving

nav-lists = Listas
list-save = Guardar en una lista
list-save-record = Guardar en una lista: { $title }
list-untitled = Mi lista
list-saved = Guardado en «{ $list }»: { $title }
list-saved-already = Ya está en «{ $list }»: { $title }
list-unsaved = Sin guardar: { $title }
list-open = Abrir la lista
list-choose = Elegir una lista
list-choose-other = Elegir otra lista
list-back = Volver a donde estaba
list-close = Cerrar

## Lists

lists-title = Sus listas
lists-lead = Guarde objetos con el marcador de cualquier ficha, o pídalo en un chat. Una lista es privada hasta que la comparta.
list-new-title = Título de una lista nueva
list-create = Crear
list-title = Título de la lista
list-empty = Aquí todavía no hay nada. Pulse el marcador de una ficha para guardarla.
list-lesson = Crear una lección
list-top = Mover al principio
list-up = Subir
list-down = Bajar
list-remove = Quitar
list-note-add = Añadir una nota
list-note-edit = Editar la nota
list-delete = Eliminar esta lista
list-delete-warning = Podrá deshacerlo, pero los enlaces compartidos de la lista dejarán de funcionar para siempre.

## Undoing

list-undo = Deshacer
list-undone = Deshecho.
list-undone-before = Deshecho. Antes: { $change }
list-created = Se creó la lista.
list-added = Se añadió algo.
list-removed = Se quitó un registro.
list-annotated = Se cambió una nota.
list-ordered = Se cambió el orden.
list-renamed = Se cambió el título de la lista.
list-deleted = Se eliminó «{ $list }».

## Read-only links

share = Compartir
share-preview = Esto es una vista previa.
share-preview-lead = Por ahora solo la ve usted. El enlace mostrará lo de abajo, y nada de lo que añada después.
share-publish = Crear el enlace
share-cancel = Cancelar
share-include-notes = Incluir mis notas
share-omit-notes = Omitir mis notas
share-include-photos = Incluir mis fotos
share-omit-photos = Omitir mis fotos
share-published = El enlace está listo.
share-published-lead = Quien lo tenga podrá leer lo de abajo hasta que usted lo retire.
share-withdraw = Retirar el enlace
share-with-notes = con notas
share-with-photos = con fotos
shares-title = Sus enlaces
shares-lead = Quien tenga uno de estos enlaces puede leerlo. Abra uno para ver lo mismo y copiar su dirección.
shares-none = No está compartiendo nada. Cada lista y cada chat tiene un botón para hacerlo.
shared-list = Lista compartida
shared-chat = Chat compartido
shared-by-visitor = Lo ha compartido un visitante. El título, las notas y las preguntas son suyos.
shared-copy = Copiar a mis listas
shared-ask = Hacer su propia pregunta

## Other devices

devices-title = Otros dispositivos
devices-lead = Un enlace privado lleva sus listas, chats y lecciones a otro dispositivo. Lo que ya haya en él se suma a lo suyo.
devices-link = Vincular otro dispositivo
devices-link-warning = Abra esto en su otro dispositivo antes de { $number } minutos. Sirve una sola vez. No se lo dé a nadie: abre todo lo que tiene aquí.
devices-linked = Otros dispositivos vinculados: { $number }
devices-disconnect = Desvincular todos los demás
devices-leave = Desvincular este dispositivo
devices-disconnect-hint = Un dispositivo desvinculado empieza vacío. Todo se conserva en los que quedan.
devices-confirm-title = ¿Vincular este dispositivo?
devices-confirm-lead = Este dispositivo y el que creó el enlace tendrán las mismas listas, chats y lecciones. No se pierde nada.
devices-confirm-warning = Continúe solo si usted creó este enlace. Quien lo creó verá todos sus chats, fotos y listas, ahora y en adelante.
devices-confirm = Vincular este dispositivo

## Problems

problem-no-list = Esa lista no existe. Puede que se haya eliminado o que pertenezca a otro navegador.
problem-no-entry = Ese registro no está en la lista. Vuelva a abrirla.
problem-list-title = Ponga a la lista un título de 200 caracteres como máximo.
problem-list-note = Una nota puede tener 1000 caracteres como máximo. Acórtela.
problem-list-full = Una lista admite 1000 registros como máximo. Cree otra.
problem-many-lists = Tiene el máximo de listas. Elimine una primero.
problem-no-undo = Ya no se puede deshacer: la lista ha cambiado o ha pasado demasiado tiempo. Vuelva a abrirla.
problem-no-share = Ese enlace no existe. Puede que se haya retirado; pida uno nuevo.
problem-many-shares = Tiene el máximo de enlaces. Retire uno primero.
problem-device-link-spent = Este enlace ya se usó o ha caducado. Cree otro en el dispositivo que tiene sus listas.
problem-device-link-own = Este dispositivo ya tiene sus listas. Abra el enlace en el otro.
problem-many-devices = Hay demasiados dispositivos vinculados. Desvincule primero los demás.
