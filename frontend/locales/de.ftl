# Model-translated from en.ftl.

language-name = Deutsch
thousands-separator = .

## Every page

skip = Zum Inhalt springen
nav = Hauptmenü
nav-ask = Fragen
nav-collections = Sammlungen
nav-search = Suche
nav-chats = Ihre Chats
to-start = Zur Startseite
records = { $count ->
    [one] 1 Objekt
   *[other] { $number } Objekte
}
collections = { $count ->
    [one] 1 Sammlung
   *[other] { $number } Sammlungen
}
ideas = { $count ->
    [one] 1 Idee
   *[other] { $number } Ideen
}

## The start page

start-title = Was möchten Sie sehen?
start-lead = Fragen Sie in Ihren eigenen Worten oder zeigen Sie ein Foto. Mit der Antwort kommen die Objekte selbst.
examples = Beispielfragen
prompt-show = Zeig mir { $theme }
prompt-count = Wie oft kommt { $theme } vor?
prompt-collections = Welche Sammlungen gibt es?
prompt-abilities = Was kannst du?
all-collections = Alle Sammlungen
continue = Einen Chat fortsetzen

## The empty catalogue

welcome-eyebrow = Willkommen
welcome-title = Noch sind die Regale leer
sample-title = Das Beispiel ausprobieren
sample-lead = CollEX bringt drei kleine Lehrsammlungen mit. Es sind Zeichnungen, keine Fotos echter Objekte, und sie sind gleich bereit.
sample-load = Beispiel laden
sample-importing = Das Beispiel wird gezeichnet …
sample-failed = Das Beispiel konnte nicht geladen werden: { $message }
import-title = Eigene Sammlung importieren
import-lead = Legen Sie eine Tabelle mit den Spalten id, title und image zu Ihren Bildern in einen Ordner. Alle weiteren Spalten werden zu Feldern.
import-from-source = In einer Kopie des Quellcodes:
import-then = Führen Sie dies im Terminal aus und laden Sie die Seite neu. Der Server kann weiterlaufen.

## Downloads and indexing

progress = Fortschritt
downloading = { $model } wird heruntergeladen: { $done } von { $total } MB
preparing = { $model } wird vorbereitet
model-failed = { $model } ist nicht verfügbar. { $message }
indexing = Die Bildsuche wird aufgebaut: noch { $number }. Die Wortsuche geht schon.
all-ready = Alles ist bereit.

## Collections and records

collection = Sammlung
licence = Lizenz
source = Quelle
contacts = Kontakt
no-picture = Kein Bild
full-size = In voller Größe öffnen
as-json = Dieses Objekt als JSON
similar = Sieht ähnlich aus
ask-about = Zu diesem Objekt fragen
prompt-about = Was weißt du über { $title } ({ $identifier })?
pages = Seiten
page-of = Seite { $page } von { $pages }
previous = Zurück
next = Weiter

## Search

search = Suchen
search-title = Im Katalog suchen
search-within = In dieser Sammlung suchen
search-placeholder = Wörter, eine Nummer oder das Aussehen
search-or-photo = Oder mit einem Bild suchen:
search-photo = Mit diesem Foto suchen
search-total = { $count ->
    [one] 1 Objekt enthält diese Wörter.
   *[other] { $number } Objekte enthalten diese Wörter.
}
search-total-and-alike = { $count ->
    [one] 1 Objekt enthält diese Wörter; die übrigen sehen danach aus.
   *[other] { $number } Objekte enthalten diese Wörter; die übrigen sehen danach aus.
}
search-nearest-too = Diese passen nicht. Sie kommen den obigen nur am nächsten.
search-alike = Das Ähnlichste steht vorn.
search-nothing = Nichts gefunden. Versuchen Sie es mit weniger oder anderen Wörtern.
mode = Suchen nach
mode-both = Wörter und Aussehen
mode-words = Nur Wörter
mode-looks = Nur Aussehen
mode-titles = Sinn der Titel

## The composer

your-message = Ihre Nachricht
placeholder-first = Nach Objekt oder Thema fragen
placeholder-next = Weiterfragen
send = Senden
stop = Stopp
photo = Foto
camera = Kamera
photo-attached = Foto angehängt
remove-photo = Foto entfernen
your-photo = Ihr Foto
model = Modell:
model-local = { $model } · läuft hier
model-remote = { $model } · sendet an { $host }
no-model = Es ist kein Chatmodell eingerichtet. Die Suche geht trotzdem.

## Turns

working = In Arbeit …
retry = Noch einmal versuchen
edit = Bearbeiten
edit-hint = Das ersetzt die Antwort und alles danach.
edit-send = Neu fragen
end-limited = Die Suche wurde abgekürzt. Die Antwort nutzt, was bis dahin gefunden war.
end-stopped = Angehalten.
gone = nicht mehr verfügbar
withheld = Das Modell verwies auf etwas, das es nicht im Katalog gefunden hatte.
fit-nearest = Nichts passt wirklich. Dies kommt im Katalog nur am nächsten.
fit-similar = Diese sehen ähnlich aus; das Ähnlichste steht vorn.
fit-same-object = Das erste ist sehr wahrscheinlich das Objekt auf dem Foto.
fit-some-of = { $shown } von { $total } passenden Objekten
steps = { $count ->
    [one] 1 Abfrage im Katalog
   *[other] { $number } Abfragen im Katalog
}
tool-statistics = Bestand zählen
tool-find_collections = Sammlungen finden
tool-get_collection = Sammlung nachlesen
tool-search_records = Objekte suchen
tool-similar_records = Ähnliches vergleichen
tool-get_record = Objekt nachlesen
tool-count_records = Objekte zählen
tool-suggest_ideas = Ideen sammeln
step-failed = fehlgeschlagen
step-nearest = kein guter Treffer
step-unfinished = nicht beendet

## Chats

new-chat = Neuer Chat
chats-none = Sie haben noch keine Chats.
chats-private = Nur dieser Browser kann diese Chats öffnen.
chat-title = Titel des Chats
rename = Umbenennen
save = Speichern
delete = Löschen
delete-warning = Der Chat und seine Fotos werden endgültig gelöscht.
delete-confirm = Diesen Chat löschen
just-now = Gerade eben
minutes-ago = { $count ->
    [one] Vor einer Minute
   *[other] Vor { $number } Minuten
}
hours-ago = { $count ->
    [one] Vor einer Stunde
   *[other] Vor { $number } Stunden
}
days-ago = { $count ->
    [one] Vor einem Tag
   *[other] Vor { $number } Tagen
}

## Problems

problem-title = Das hat nicht geklappt
problem-not-found-title = Nicht gefunden
problem-not-found = { $what ->
    [chat] Diesen Chat gibt es nicht. Vielleicht wurde er gelöscht oder gehört zu einem anderen Browser.
   *[other] Das gibt es hier nicht. Prüfen Sie die Adresse; vielleicht wurde es entfernt.
}
problem-empty = Schreiben Sie eine Nachricht oder fügen Sie ein Foto hinzu.
problem-still-answering = Dieser Chat antwortet noch. Warten Sie oder halten Sie ihn an.
problem-photo-format = { $format }-Bilder können nicht gelesen werden. Speichern Sie das Foto als JPEG oder PNG.
problem-not-a-picture = Diese Datei ist kein Bild. Wählen Sie eine JPEG-, PNG-, TIFF-, WebP-, GIF- oder BMP-Datei.
problem-internal = Auf dem Server ist etwas schiefgegangen. Versuchen Sie es noch einmal; Einzelheiten stehen in seinem Protokoll.
problem-offline = Der Server ist nicht erreichbar. Prüfen Sie die Verbindung und versuchen Sie es noch einmal.
problem-photo-too-large = Das Foto ist größer als { $number } MB. Wählen Sie ein kleineres.
