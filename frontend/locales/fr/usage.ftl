# Model-translated from the English file.

usage = Utilisation
usage-period = Période
usage-days = { $count ->
    [one] { $number } jour
    *[other] { $number } jours
}
usage-chats = Échanges
usage-questions = Questions
usage-searches = Recherches
usage-missed = Sans résultat
usage-tokens = Jetons
usage-paid = Les modèles payants ont utilisé { $used } des { $cap } jetons du jour. Cela comprend leur travail hors des échanges.
usage-by-day = Par jour (UTC)
usage-day = Jour
usage-missed-title = Recherches sans résultat
usage-kept = { $count ->
    [one] Les mots sont conservés { $number } jour, sans indiquer qui les a cherchés.
    *[other] Les mots sont conservés { $number } jours, sans indiquer qui les a cherchés.
}
usage-not-kept = Les mots des recherches ne sont pas conservés ici (missed_search_days vaut 0).
usage-none-missed = Il n’y en a aucune.
usage-narrowed = seulement avec des filtres
usage-clear-warning = Cela supprime les mots de toutes ces recherches. Les totaux quotidiens sont conservés.
curator-done-searches-cleared = Les recherches ont été supprimées.

api = API
