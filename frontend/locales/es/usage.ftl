# Model-translated from the English file.

usage = Uso
usage-period = Periodo
usage-days = { $count ->
    [one] { $number } día
    *[other] { $number } días
}
usage-chats = Chats
usage-questions = Preguntas
usage-searches = Búsquedas
usage-missed = Sin resultados
usage-tokens = Tokens
usage-paid = Los modelos de pago han usado { $used } de los { $cap } tokens de hoy. Incluye su trabajo fuera de los chats.
usage-by-day = Por día (UTC)
usage-day = Día
usage-missed-title = Búsquedas sin resultados
usage-kept = { $count ->
    [one] Las palabras se guardan { $number } día, sin indicar quién las buscó.
    *[other] Las palabras se guardan { $number } días, sin indicar quién las buscó.
}
usage-not-kept = Aquí no se guardan las palabras de las búsquedas (missed_search_days es 0).
usage-none-missed = No hay ninguna.
usage-narrowed = solo con filtros
usage-clear-warning = Esto elimina las palabras de todas estas búsquedas. Los totales diarios se conservan.
curator-done-searches-cleared = Las búsquedas se han eliminado.

api = API
