# Model-translated from the English file.

link-address = Enlace
link-qr = Código QR del enlace
link-same-network = Funciona en los dispositivos de la misma red mientras este servidor esté en marcha.
link-only-here = Este enlace solo funciona en este ordenador, por eso aún no tiene código QR. Para compartirlo en la red local, vuelva a iniciar CollEX así y recargue esta página:
link-only-here-server = Este ordenador debe estar en la misma wifi que los móviles. En un servidor o un contenedor, use en su lugar el ajuste public_url.
span-minutes = { $count ->
    [one] { $number } minuto
   *[other] { $number } minutos
}
span-hours = { $count ->
    [one] { $number } hora
   *[other] { $number } horas
}
span-days = { $count ->
    [one] { $number } día
   *[other] { $number } días
}
class = Clase
classes = Enlaces de clase
classes-lead = Un enlace de clase abre un chat sobre los objetos que usted elija, y solo esos. El alumnado escanea su código QR, sin cuenta y sin dar su nombre.
class-make = Crear un enlace de clase
class-title = Título que ve el alumnado
class-sees = Qué puede ver el alumnado
class-sees-nothing = El alumnado no ve nada: lo que eligió está vacío o se ha eliminado.
class-list = Los objetos de una lista
class-lesson = Los objetos y el cuestionario de una lección
class-none = Ninguna
class-questions = Preguntas para empezar
class-questions-hint = Una por línea. Se envían con un toque.
class-lasts = Válido desde ahora durante
class-unchanged = Sin cambios
class-messages = Mensajes para toda la clase
class-messages-hint = Cuenta cada pregunta y cada análisis de una imagen.
class-used = Mensajes usados
class-pupils = Dispositivos que han preguntado
class-time-left = Tiempo restante
class-over = Terminado
class-try = Probar como estudiante
class-trying = Prueba
class-stop-trying = Volver a mis páginas
class-change = Ampliar o retirar
class-withdraw = Retirar el enlace
class-withdraw-warning = El enlace deja de funcionar al instante y se eliminan los chats del alumnado.
class-withdraw-confirm = Retirar para siempre
class-leave = Salir de la clase
class-quiz = Jugar al cuestionario
class-messages-left = Mensajes que le quedan a la clase: { $number }
class-ended = Este enlace de clase está cerrado
class-ended-lead = El enlace de clase ha caducado, se ha retirado o está mal escrito. Su docente puede darle uno que funcione.
class-spent = La clase ha usado todos sus mensajes. Aún puede explorar, y su docente puede permitir más.
class-not-here = Eso no se puede hacer dentro de una clase. Salga antes de la clase.
class-nothing-chosen = Elija qué puede ver el alumnado: una colección, una lista o una lección.
class-bad-title = Dé al enlace un título de { $number } caracteres como máximo.
class-bad-questions = Puede haber { $most } preguntas para empezar, de { $longest } caracteres como máximo cada una.
class-bad-messages = Permita de 1 a { $number } mensajes.
class-bad-end = Haga que el enlace caduque en el plazo de un año.
class-too-many = Tiene { $number } enlaces de clase. Retire uno antes.
