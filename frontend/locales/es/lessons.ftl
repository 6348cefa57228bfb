# Model-translated from the English file.

## The form and the editor

nav-lessons = Lecciones
lesson = Lección
lessons-title = Crear una lección
lessons-lead = Indica un tema. Obtendrás objetos de las colecciones, una ficha, diapositivas y un cuestionario, y podrás editarlo todo.
lessons-own = Tus lecciones
lesson-from-list = Con los objetos de la lista «{ $title }»
lesson-make = Crear la lección
lesson-topic = Tema
lesson-age = Edad
lesson-minutes = Minutos
lesson-about = { $age } años · { $minutes } minutos
lesson-introduction = Introducción
lesson-objects = Objetos
lesson-see = Una pregunta para observar
lesson-think = Una pregunta para pensar
lesson-story = Para contar después (en la diapositiva y en las soluciones)
lesson-spare = Más de la lista
lesson-open-list = Abrir la lista
lesson-add = Añadir: { $what }
lesson-up = Subir: { $what }
lesson-down = Bajar: { $what }
lesson-activities = Actividades y tiempos
lesson-activity-text = Consigna
lesson-activity-add = Añadir una actividad
lesson-timing-hint = La lección dura lo que sus actividades. Cambia los minutos arriba para alargarlas o acortarlas todas.
lesson-worksheet = Ficha
lesson-key = Plan y soluciones
lesson-slides = Diapositivas
lesson-quiz = Cuestionario
lesson-download = Descargar para usar sin conexión
lesson-replace = Sustituir
lesson-question = Pregunta { $number }
lesson-question-add = Añadir una pregunta
lesson-quiz-hint = Las respuestas proceden del catálogo. Solo se pregunta cuando hay una única opción correcta.
lesson-write = Redactar el texto con { $model } · envía a { $host }
lesson-write-hint = El modelo recibe el tema, la edad y los registros de los objetos. Puede tardar un minuto. Tus propios textos se conservan.
lesson-written = Texto de { $model }, cotejado con el catálogo. Frases omitidas: { $number }. Léelo antes de la clase.
lesson-templates = Sustituir todo el texto por las plantillas
lesson-saved = Guardado.
lesson-delete = Eliminar esta lección

## Sheets and slides

lesson-print = Imprimir
lesson-back = Volver a la lección
lesson-name = Nombre
lesson-date = Fecha
lesson-guess = Primero adivina. Luego comprobadlo juntos en la cartela.
lesson-ask-who = ¿Quién lo hizo?
lesson-ask-when = ¿Cuándo?
lesson-open-questions = Las preguntas para observar y pensar no tienen una única respuesta: pide que señalen en qué se basan. Los datos que pide la ficha van en negrita.
lesson-label = Ver la cartela
lesson-answer = Ver la respuesta
lesson-full-screen = Pantalla completa

## The quiz

quiz-kind-detail = Encontrar el detalle
quiz-kind-odd_one_out = El intruso
quiz-kind-date_order = Orden cronológico
quiz-kind-who = ¿Quién?
quiz-kind-where = ¿Dónde?
quiz-detail = ¿De qué imagen es este detalle?
quiz-odd_one_out = Tres de estos llevan «{ $field }: { $value }» en su cartela. ¿Cuál es el intruso?
quiz-odd_one_out-date = Tres de estos son de los años { $years }. ¿Cuál es el intruso?
quiz-date_order = Ordénalos del más antiguo al más reciente.
quiz-who = ¿Quién hizo esto?
quiz-where = ¿Qué lugar figura en su cartela, en «{ $field }»?
quiz-detail-alt = Un detalle de una de las imágenes
quiz-check = Comprobar mis respuestas
quiz-again = Jugar otra vez
quiz-right = ¡Correcto!
quiz-wrong = No del todo. La respuesta es: { $answer }
quiz-score = Aciertos:
quiz-changed = El cuestionario ha cambiado o falta una respuesta. Responde de nuevo a todas las preguntas.
quiz-empty = Este cuestionario aún no tiene preguntas. Hacen falta varios objetos con imágenes grandes, o con fechas, autores o lugares seguros.

## Problems

problem-no-lesson = Esa lección no existe. Puede que se haya eliminado o que sea de otro navegador.
problem-lesson-topic = Ponle un tema a la lección.
problem-lesson-nothing = Nada con imagen encaja claramente con este tema. Prueba otras palabras o crea la lección a partir de una lista.
problem-lesson-pictures = Una lección necesita al menos un objeto con imagen.
problem-lesson-question = Estos objetos no permiten otra pregunta así con una única respuesta. Prueba otro tipo o añade objetos.
problem-many-lessons = Tienes demasiadas lecciones. Elimina una primero.
problem-lesson-changed = La lección se modificó en ese mismo momento. Inténtalo de nuevo.

## Templates. They speak to pupils, and must fit any object: a painting, a crystal, a photograph or a bee.

lesson-activity-welcome = Para empezar
lesson-activity-look = Mirar de cerca
lesson-activity-compare = Comparar
lesson-activity-create = Te toca
lesson-activity-quiz = Cuestionario
lesson-activity-close = Para terminar
lesson-activity-own = Actividad
lesson-do-quiz = ¿Has mirado con atención? Cada pregunta tiene una sola respuesta correcta.

## Up to 7 years

lesson-young-introduction = Hoy nuestro tema es «{ $topic }». Vamos a mirar imágenes de un museo. ¿Qué descubres?
lesson-young-welcome = Cierra los ojos y piensa en «{ $topic }». ¿Qué ves? Cuéntaselo a quien tienes al lado.
lesson-young-look = Mira cada imagen mientras contamos hasta diez. Luego di, dibuja o escribe lo que has encontrado.
lesson-young-compare = Elige dos imágenes. ¿Qué es igual? ¿Qué es distinto?
lesson-young-create = Haz tu propio dibujo sobre «{ $topic }» para el museo de la clase.
lesson-young-close = ¿Qué imagen te ha gustado más? Señálala y di por qué.
lesson-young-see-1 = ¿Qué colores ves?
lesson-young-see-2 = ¿Qué formas encuentras? Dibuja una.
lesson-young-see-3 = Busca algo muy pequeño. Rodéalo.
lesson-young-see-4 = ¿Qué ves primero?
lesson-young-see-5 = ¿Dónde es claro? ¿Dónde es oscuro?
lesson-young-think-1 = ¿A qué te recuerda?
lesson-young-think-2 = ¿Cómo sería al tocarlo?
lesson-young-think-3 = Ponle un nombre nuevo.
lesson-young-think-4 = Si pudiera hablar, ¿qué diría?
lesson-young-think-5 = ¿A quién se lo enseñarías? ¿Por qué?

## From 8 to 12 years

lesson-middle-introduction = Hoy eres detective de museo y tu caso es «{ $topic }». Mira despacio, reúne pistas y di siempre en qué te basas.
lesson-middle-welcome = En pareja, anotad cinco palabras sobre «{ $topic }». ¿Qué podría guardar un museo sobre este tema, y por qué?
lesson-middle-look = Mira cada objeto en silencio medio minuto. Responde en la ficha y adivina antes de que veamos la cartela.
lesson-middle-compare = Elige los dos objetos que parezcan más distintos. Encuentra dos diferencias y algo en común.
lesson-middle-create = ¿Qué falta en nuestra exposición «{ $topic }»? Dibújalo y escribe una cartela que invite a mirar de cerca.
lesson-middle-close = Completa la frase: «Al principio pensaba…, pero ahora pienso…». ¿Qué objeto te hizo cambiar de idea?
lesson-middle-see-1 = Anota tres cosas que veas. Empieza por la más grande.
lesson-middle-see-2 = Busca un detalle que otros podrían pasar por alto. Rodéalo y descríbelo.
lesson-middle-see-3 = ¿Qué formas, líneas o patrones encuentras? ¿Se repite alguno?
lesson-middle-see-4 = Descríbelo para que alguien pueda dibujarlo sin verlo.
lesson-middle-see-5 = ¿Adónde va primero tu mirada? ¿Qué la atrae?
lesson-middle-think-1 = ¿Qué te cuenta sobre nuestro tema, «{ $topic }»?
lesson-middle-think-2 = ¿Por qué querría alguien conservarlo? ¿En qué te basas?
lesson-middle-think-3 = ¿Qué no te cuenta la imagen? Escribe una pregunta para el museo.
lesson-middle-think-4 = Ponle un título nuevo. ¿Qué pista te dio la idea?
lesson-middle-think-5 = ¿En qué se parece a algo de tu vida y en qué se diferencia?

## From 13 years

lesson-older-introduction = Estos objetos son tus fuentes sobre «{ $topic }». Distingue lo que observas, lo que deduces y lo que tendrías que averiguar.
lesson-older-welcome = Anota algo que creas sobre «{ $topic }» y una pregunta abierta. ¿Qué pruebas podrían resolverla?
lesson-older-look = Estudia cada objeto antes de leer su cartela. Primero describe, luego interpreta. Después, contrasta tus hipótesis con el catálogo.
lesson-older-compare = Elige dos objetos que muestren «{ $topic }» de forma distinta. ¿Qué explicaría la diferencia? Apóyate en detalles.
lesson-older-create = Diseña una pequeña exposición sobre «{ $topic }». Elige y ordena los objetos, ponle título y escribe un texto de sala de unas 60 palabras.
lesson-older-close = Vuelve a tu pregunta inicial. ¿Qué han respondido estos objetos y qué falta en esta selección?
lesson-older-see-1 = Descríbelo en dos frases, sin interpretar.
lesson-older-see-2 = ¿Cómo se estructura? Fíjate en proporciones, simetría y contrastes.
lesson-older-see-3 = ¿Qué indicios apuntan a su material, su tamaño o su origen?
lesson-older-see-4 = ¿Qué detalle notaste solo al mirar por segunda vez?
lesson-older-see-5 = ¿Qué destaca esta vista y qué deja fuera?
lesson-older-think-1 = ¿Qué afirmación sobre «{ $topic }» podría respaldar? Cita tus pruebas.
lesson-older-think-2 = ¿Para quién y con qué fin pudo hacerse o recogerse?
lesson-older-think-3 = ¿Es fiable como fuente? ¿Con qué lo contrastarías?
lesson-older-think-4 = ¿Cómo orienta el título tu mirada? Propón otro.
lesson-older-think-5 = Argumenta a favor o en contra de conservarlo en un museo.
