# Model-translated from the English file.

usage = Uso
usage-period = Período
usage-days = { $count ->
    [one] { $number } dia
    *[other] { $number } dias
}
usage-chats = Conversas
usage-questions = Perguntas
usage-searches = Buscas
usage-missed = Sem resultado
usage-tokens = Tokens
usage-paid = Os modelos pagos usaram { $used } dos { $cap } tokens de hoje. Isso inclui o trabalho deles fora das conversas.
usage-by-day = Por dia (UTC)
usage-day = Dia
usage-missed-title = Buscas sem resultado
usage-kept = { $count ->
    [one] As palavras ficam guardadas por { $number } dia, sem indicar quem as buscou.
    *[other] As palavras ficam guardadas por { $number } dias, sem indicar quem as buscou.
}
usage-not-kept = As palavras das buscas não são guardadas aqui (missed_search_days é 0).
usage-none-missed = Não há nenhuma.
usage-narrowed = só com filtros
usage-clear-warning = Isto exclui as palavras de todas estas buscas. Os totais diários permanecem.
curator-done-searches-cleared = As buscas foram excluídas.

api = API
