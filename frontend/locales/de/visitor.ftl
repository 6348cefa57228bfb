# Model-translated from the English file.

language-name = Deutsch

## Every page

skip = Zum Inhalt springen
nav = Hauptmenü
nav-ask = Fragen
nav-collections = Sammlungen
nav-search = Entdecken
nav-chats = Ihre Chats
language = Sprache
curators = Für Kuratorinnen und Kuratoren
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
import-here = Laden Sie eine Tabelle und ihre Bilder hoch und prüfen Sie alles vor dem Import.
import-open = Im Browser importieren
import-lead = Oder legen Sie eine Tabelle mit den Spalten id, title und image zu Ihren Bildern in einen Ordner. Alle weiteren Spalten werden zu Feldern.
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
page-number = Seite { $page }
previous = Zurück
next = Weiter

## Looking at pictures

views = Ansichten
view-number = Ansicht { $number }
look-title = Genauer hinsehen
look-words = Zum Bild fragen oder Dinge darin nennen
look-ask = Fragen
look-locate = Zeigen
look-caption = Beschreiben
look-describe = Ausführlich beschreiben
look-read = Text lesen
look-detect = Dinge finden
look-search = Ähnliches suchen
look-again = Noch einmal hinsehen
look-remote = { $model } · das Bild wird an { $host } gesendet
looking = Das Bild wird betrachtet …
crop = Ausschnitt wählen
crop-drag = Ziehen Sie im Bild einen Rahmen auf oder ändern Sie diese Prozentwerte.
crop-type = Geben Sie den Ausschnitt in Prozent des Bildes an.
crop-left = Links
crop-top = Oben
crop-width = Breite
crop-height = Höhe
machine-read = Maschinell gelesen
machine-read-hint = Ein Modell hat das im Bild gesehen. Es kann falsch sein und gehört nicht zum Katalog.
sight-caption = Beschreibung
sight-text = Text im Bild
sight-things = Dinge im Bild
sight-named = Gesucht: { $names }
sight-closer = Aus der Nähe:
sight-no-text = Es wurde kein Text gefunden.
sight-nothing = Es wurde nichts gefunden.
sight-approximate = Die Rahmen sind nur ungefähr.
sight-english = Dieses Modell antwortet nur auf Englisch.

## Comparing

compare = Vergleichen
compare-title = Im Vergleich
compare-choose = Wählen Sie zwei bis fünf Objekte.
compare-pick = Vergleichen: { $title }
compare-clear = Abwählen
compare-more = Ein Objekt hinzufügen
compare-add = Hinzufügen
compare-differs = weicht ab
compare-differences = { $count ->
    [0] Kein Feld weicht ab.
    [one] 1 Feld weicht ab.
   *[other] { $number } Felder weichen ab.
}
compare-odd = Sieht anders aus als die übrigen
compare-open = Alle Felder vergleichen
compare-json = Dieser Vergleich als JSON
compare-too-many = Es lassen sich höchstens fünf Objekte vergleichen. Dies sind die ersten fünf.
compare-gone = Einige der gewählten Objekte sind nicht mehr verfügbar.
role-description = Beschreibung
role-number = Inventarnummer
role-size = Maße

## Explore

search = Suchen
search-title = Den Katalog entdecken
search-within = In dieser Sammlung suchen
search-placeholder = Wörter, eine Nummer oder das Aussehen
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
search-alike-sorted = Diese Objekte sehen danach aus.
search-too-narrow = Kein Objekt erfüllt all das. Entfernen Sie einen Filter.
focus = Fokus
focus-placeholder = Ein Detail im Bild
drop-photo = (oder hierher ziehen)
focus-region = Der Teil, der dem Fokus am ähnlichsten ist
more-like = Mehr davon
less-like = Weniger davon
chip-like = Wie { $title }
chip-unlike = Nicht wie { $title }
chip-crop = Bildausschnitt
remove = Entfernen: { $what }
start-over = Neu beginnen
why-exact = Genauer Titel oder genaue Nummer
why-look = Am Aussehen gefunden
why-words = Gefunden in { $fields }
why-words-and-look = Gefunden in { $fields } und am Aussehen
why-some-words = Einige Wörter in { $fields }
sorted = Reihenfolge: { $order }
sort-best = Beste zuerst
sort-catalogue = Wie im Katalog
sort-oldest = Älteste zuerst
sort-newest = Neueste zuerst
sort-title = Nach Titel
sort-tallest = Höchste zuerst
sort-smallest = Kleinste zuerst

## Facets and conditions

narrow = Filter
more = Mehr …
blank = Ohne Angabe
undated = Undatiert
yes = Ja
no = Nein
rarer-values = { $count ->
    [one] und 1 seltenerer Wert
   *[other] und { $number } seltenere Werte
}
histogram = Objekte nach Datierung
undated-records = { $count ->
    [one] 1 undatiert
   *[other] { $number } undatiert
}
year-bc = { $year } v. Chr.
date-from = Von
date-from-example = 500 v. Chr.
date-to = Bis
date-to-example = 1880er
any-licence = Alle
condition = Eigene Bedingung
condition-hint = Ein Feld, eines von = != < <= > >= und ein Wert
apply = Anwenden
field-any = Beliebiges Feld
field-collection = Sammlung
field-culture = Kultur
field-date = Datierung
field-decade = Jahrzehnt
field-height = Höhe
field-id = Kennung
field-licence = Lizenz
field-maker = Urheber
field-material = Material
field-picture = Mit Bild
field-place = Ort
field-subject = Thema
field-title = Titel
test-is = { $field }: { $value }
test-is-not = { $field }: nicht { $value }
test-filled = { $field }: angegeben
test-before = { $field }: vor { $value }
test-until = { $field }: bis { $value }
test-after = { $field }: nach { $value }
test-from = { $field }: ab { $value }
test-below = { $field }: unter { $value }
test-at-most = { $field }: höchstens { $value }
test-above = { $field }: über { $value }
test-at-least = { $field }: mindestens { $value }

## Counts and connections

count-all = Alle Objekte wurden gezählt.
count-by-conditions = Gezählt: alle Objekte mit diesen Merkmalen.
count-by-words = Gezählt: Objekte mit „{ $words }“ im Titel oder in einem Feld.
count-by-value = Gezählt: Objekte mit „{ $words }“ als ganzem Wert von { $fields }.
count-a-field = einem Feld
count-mentions = { $count ->
    [one] 1 weiteres erwähnt es nur.
   *[other] { $number } weitere erwähnen es nur.
}
count-show = { $count ->
    [one] Objekt zeigen
   *[other] Objekte zeigen
}
grouped-by = Gruppiert nach { $field }
connections = Verbindungen zu anderen Sammlungen
kin-look = Sieht ähnlich aus
kin-shares = Gemeinsam: { $value } ({ $field })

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

in-line = Andere fragen gerade auch. Sie sind Nummer { $number } in der Warteschlange.
kept-open-list = Liste „{ $title }“ öffnen
kept-open-lesson = Unterrichtsstunde öffnen
kept-lesson = Stunde zu „{ $topic }“ · Alter { $age } · { $minutes } Min.
working = In Arbeit …
retry = Noch einmal versuchen
edit = Bearbeiten
edit-hint = Das ersetzt die Antwort und alles danach.
edit-send = Neu fragen
end-limited = Die Suche wurde abgekürzt. Die Antwort nutzt, was bis dahin gefunden war.
end-stopped = Angehalten.
gone = nicht mehr verfügbar
withheld = Weggelassen, weil der Katalog es nicht belegt.
citation = Quelle: { $field } von { $title }
general = Allgemeinwissen, nicht aus dem Katalog
follow-ups = Mögliche nächste Fragen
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
tool-find_connections = Verbindungen suchen
tool-look_at_picture = Bild betrachten
tool-compare_records = Objekte vergleichen
tool-save_to_list = In einer Liste speichern
tool-make_lesson = Unterrichtsstunde erstellen
argument-list = Liste
argument-topic = Thema
argument-age = Alter
argument-minutes = Minuten
argument-language = Sprache
argument-query = Wörter
argument-collection = Sammlung
argument-record = Objekt
argument-records = Objekte
argument-picture = Bild
argument-question = Frage
argument-where = nur
argument-sort = sortiert nach
argument-group_by = gruppiert nach
argument-focus = Fokus
argument-like = wie
argument-unlike = nicht wie
step-failed = fehlgeschlagen
step-nearest = kein guter Treffer
step-unfinished = nicht beendet

## Chats

new-chat = Neuer Chat
chats-none = Sie haben noch keine Chats.
chats-private = Nur dieser Browser und mit ihm verbundene Geräte können diese Chats öffnen.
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
problem-not-a-picture = Diese Datei ist kein Bild. Wählen Sie zum Beispiel eine JPEG-, PNG-, HEIC-, WebP- oder TIFF-Datei.
problem-disk-full = Der Speicher des Servers ist voll, daher konnte dies nicht gespeichert werden. Alles zuvor Gespeicherte ist sicher. Informieren Sie die Betreiber der Website und versuchen Sie es erneut, sobald wieder Platz ist.
problem-internal = Auf dem Server ist etwas schiefgegangen. Versuchen Sie es noch einmal; Einzelheiten stehen in seinem Protokoll.
problem-offline = Der Server ist nicht erreichbar. Prüfen Sie die Verbindung und versuchen Sie es noch einmal.
problem-photo-too-large = Das Foto ist größer als { $number } MB. Wählen Sie ein kleineres.
problem-photo-gone = Das Foto dieser Suche ist nicht mehr gespeichert oder gehört zu einem anderen Browser. Fügen Sie es neu hinzu oder entfernen Sie es.
problem-photo-empty = Diese Datei ist leer. Wählen Sie das Foto noch einmal aus.
problem-photo-damaged = Die { $format }-Datei ist beschädigt oder unvollständig. Speichern Sie sie neu als JPEG oder PNG.
problem-photo-pixels = Das Bild hat mehr als { $number } Megapixel. Wählen Sie ein kleineres.
problem-photo-slow = Das Foto hat zu lange gebraucht. Versuchen Sie es noch einmal.
problem-no-title = Geben Sie dem Chat einen Titel.
problem-busy = Gerade werden zu viele Fragen beantwortet. Versuchen Sie es gleich noch einmal.
problem-not-indexed = Die Bildsuche ist noch nicht bereit, die Bilder werden noch erfasst. Die Wortsuche geht schon.
problem-no-looks = Die Bildsuche ist gerade nicht verfügbar. Versuchen Sie es noch einmal oder suchen Sie nur nach Wörtern.
problem-no-words = Schreiben Sie zuerst eine Frage oder nennen Sie die gesuchten Dinge.
problem-crop = Der Ausschnitt muss eine Größe haben und im Bild liegen. Verwenden Sie Zahlen von 0 bis 100.
problem-part-too-small = Dieser Ausschnitt hat zu wenige Pixel. Wählen Sie einen größeren.
problem-no-closer = Das Bild hat zu wenige Pixel, um noch genauer hinzusehen.
problem-blank = Das Bild ist leer: Es hat überall dieselbe Farbe.
problem-lost = Die Bilddatei ist verloren gegangen. Sie muss neu importiert oder hochgeladen werden.
problem-no-vision = Es ist kein Bildmodell eingerichtet. Wer den Katalog betreut, kann das eingebaute einschalten oder einen Anbieter hinzufügen.
problem-stays-here = Dieses Foto bleibt auf diesem Server, auf dem kein Bildmodell läuft. Senden Sie es stattdessen in einem Chat mit einem externen Modell.
problem-only-english = Das eingebaute Bildmodell versteht nur Englisch. Fragen Sie auf Englisch.
