# Model-translated from the English file.

usage = Nutzung
usage-period = Zeitraum
usage-days = { $count ->
    [one] { $number } Tag
    *[other] { $number } Tage
}
usage-chats = Chats
usage-questions = Fragen
usage-searches = Suchen
usage-missed = Ohne Treffer
usage-tokens = Tokens
usage-paid = Kostenpflichtige Modelle haben heute { $used } von { $cap } Tokens verbraucht. Dazu zählt auch ihre Arbeit außerhalb von Chats.
usage-by-day = Nach Tagen (UTC)
usage-day = Tag
usage-missed-title = Suchen ohne Treffer
usage-kept = { $count ->
    [one] Die Suchwörter werden { $number } Tag aufbewahrt, ohne Angabe, wer gesucht hat.
    *[other] Die Suchwörter werden { $number } Tage aufbewahrt, ohne Angabe, wer gesucht hat.
}
usage-not-kept = Suchwörter werden hier nicht aufbewahrt (missed_search_days ist 0).
usage-none-missed = Es gibt keine.
usage-narrowed = nur mit Filtern
usage-clear-warning = Das löscht die Wörter aller dieser Suchen. Die Tageszahlen bleiben erhalten.
curator-done-searches-cleared = Die Suchen wurden gelöscht.

api = API
