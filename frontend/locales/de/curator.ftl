# Model-translated from the English file.

## The curator's pages

curator = Kuratieren
curator-import = Import
curator-models = Modelle
curator-password = Passwort
curator-sign-out = Abmelden
curator-done-saved = Gespeichert.
curator-done-hidden = Für Besucher ausgeblendet.
curator-done-shown = Für Besucher wieder sichtbar.
curator-done-deleted = Gelöscht.
curator-done-password = Das Passwort ist geändert, und alle anderen Browser sind abgemeldet.
curator-done-added = Das Modell ist hinzugefügt, und Besucher können es wählen.
curator-done-added-untested = Das Modell ist hinzugefügt. Prüfen Sie unten, wohin seine Nachrichten gehen, und testen Sie es dann.

## Signing in

curator-sign-in = Anmelden
curator-no-password = Es ist noch kein Passwort gewählt. Öffnen Sie den Link, den CollEX beim Start im Terminal ausgegeben hat, oder lassen Sie dort einen neuen ausgeben:
curator-forgotten = Passwort vergessen?
curator-forgotten-how = Auf dem Rechner, auf dem CollEX läuft, gibt dieser Befehl einen Link aus, mit dem Sie ein neues festlegen:
curator-choose-password = Passwort wählen
curator-choose-password-lead = Damit können Sie Sammlungen importieren, korrigieren und ausblenden. Dieser Link gilt einmal.
curator-change-password = Passwort ändern
curator-change-password-lead = Dabei werden alle anderen Browser abgemeldet.
curator-current-password = Bisheriges Passwort
curator-new-password = Neues Passwort
curator-repeat-password = Neues Passwort wiederholen
curator-password-rule = Mindestens { $number } Zeichen. Ein paar Wörter ergeben ein gutes Passwort.
curator-password-length = Ein Passwort muss { $shortest } bis { $longest } Zeichen haben.
curator-passwords-differ = Die beiden neuen Passwörter sind verschieden. Geben Sie sie noch einmal ein.
curator-wrong-password = Das Passwort ist falsch.
curator-throttled = Zu viele falsche Passwörter. Versuchen Sie es in { $number } s wieder.
curator-signed-out = Sie sind nicht angemeldet, daher wurde nichts geändert.
curator-stale-link = Dieser Link wurde schon benutzt oder ist zu alt.

## Collections

curator-about = Angaben
curator-records = Objekte
curator-quality = Qualität
curator-title = Titel
curator-description = Beschreibung
curator-contacts = Kontakte, einer je Zeile
curator-fields = Felder
curator-private = Intern
curator-private-fields = Interne Felder
curator-private-count = Interne Felder: { $number }
curator-private-lead = Ein angekreuztes Feld erreicht weder Besucher noch Suche oder Modelle und wird endgültig aus alten Chats entfernt.
curator-card-first = Erstes Feld auf einer Karte
curator-card-second = Zweites Feld auf einer Karte
curator-automatic = Automatisch
curator-update = Aktualisieren und exportieren
curator-update-lead = Ihre Korrekturen und Markierungen bleiben bei einem neueren Export erhalten. Der Download enthält alles, auch interne Felder, und lässt sich unverändert wieder importieren.
curator-upload-newer = Neueren Export hochladen
curator-export = Als ZIP herunterladen
curator-withdraw = Ausblenden oder löschen
curator-withdraw-lead = Beides wirkt sofort auf Suche, Zählungen und alte Chats. Ausgeblendetes bleibt nach einem Import ausgeblendet, und Sie können es wieder einblenden.
curator-hide = Für Besucher ausblenden
curator-show = Für Besucher einblenden
curator-hidden = Ausgeblendet
curator-collection-hidden = Diese Sammlung ist für Besucher ausgeblendet.
curator-delete = Löschen …
curator-delete-confirm = Endgültig löschen
curator-delete-collection-warning = Damit wird „{ $title }“ ({ $records }) samt Bildern und Ihren Korrekturen gelöscht. Das lässt sich nicht rückgängig machen.
curator-unconfirmed = Es wurde nichts gelöscht, weil die Bestätigung fehlte.

## Records

curator-find = Nach Nummer, Titel oder Feld suchen
curator-only = Anzeigen
curator-only-all = Alle
curator-corrected = Korrigiert
curator-correct-lead = Jede Zeile eines Felds ist ein Wert. Ihre Korrekturen überdauern jeden Import.
curator-source-says = Quelle:
curator-source-blank = (leer)
curator-revert = Zurücksetzen
curator-revert-field = Zurücksetzen: { $field }
curator-blank-fields = Leere Felder ({ $number })
curator-as-visitor = Als Besucher ansehen
curator-record-hidden = Dieses Objekt ist für Besucher ausgeblendet.
curator-delete-record-warning = Damit wird das Objekt samt Bildern und Ihren Korrekturen gelöscht. Ein Import, der es noch enthält, bringt es zurück; blenden Sie es aus, um das zu verhindern.

## Quality

curator-flaw-broken-picture = Fehlendes oder defektes Bild
curator-flaw-no-picture = Kein Bild
curator-flaw-same-picture = Gleiches Bild wie ein anderes Objekt
curator-flaw-alike-picture = Fast gleiches Bild wie ein anderes Objekt
curator-flaw-no-title = Kein Titel
curator-flaw-unread-date = Datum nicht verstanden
curator-flawless = Es gibt nichts zu verbessern.
curator-uncompared = Nicht nach Aussehen verglichene Bilder: { $number }. Jedes muss zuerst indexiert sein.
curator-more-in-csv = Weitere in der CSV-Datei: { $number }
curator-download-csv = Als CSV herunterladen

## Models

curator-models-lead = Besucher können jedes dieser Modelle wählen. Ein Anbieter erhält ihre Nachrichten und die öffentlichen Felder der gefundenen Objekte.
curator-no-models = Es ist kein Chat-Modell eingerichtet. Fügen Sie unten eines hinzu.
curator-model-here = Läuft in CollEX selbst
curator-model-sends = Nachrichten gehen an { $host }
curator-is-default = Standard
curator-is-vision = Betrachtet Bilder
curator-vision-by = Bilder betrachtet { $model }.
curator-vision-off = Kein Modell betrachtet Bilder.
curator-model-test = Testen
curator-model-default = Als Standard
curator-model-vision = Für Bilder nutzen
curator-model-remove = Entfernen
curator-trial-works = Es funktioniert: Das Modell hat geantwortet und kann den Katalog durchsuchen.
curator-trial-sees = Es funktioniert: Das Modell hat ein Testbild beschrieben.
curator-trial-no-tools = Das Modell hat geantwortet, aber kein Werkzeug aufgerufen. Vielleicht kann es den Katalog nicht durchsuchen.
curator-trial-slow = Binnen { $number } s kam keine Antwort. Testen Sie noch einmal oder prüfen Sie den Server.
curator-add-model = Modell hinzufügen
curator-key = API-Schlüssel
curator-key-hint = Ein Schlüssel von OpenAI, Anthropic, Gemini, OpenRouter, Groq, xAI oder Hugging Face genügt. Er wird nie wieder angezeigt.
curator-model-address = Adresse
curator-model-address-hint = Für jeden anderen OpenAI-kompatiblen Server, etwa Ollama unter http://localhost:11434
curator-model-name = Modell (optional)
curator-model-name-hint = Bleibt das Feld leer, wählt CollEX eines.
curator-add = Hinzufügen
curator-model-blank = Fügen Sie einen Schlüssel, eine Adresse oder beides ein.
curator-unknown-key = Diese Art von Schlüssel ist nicht bekannt. Fügen Sie ihn noch einmal mit der Adresse des Anbieters ein.
curator-bad-model-address = Die Adresse muss mit http:// oder https:// beginnen und darf weder Passwort noch Parameter enthalten.

## Uploading

curator-import-title = Sammlung importieren
curator-import-lead = Laden Sie Ihren Export und Ihre Fotos hoch, wie sie sind. Bevor sich etwas ändert, sehen Sie eine Vorschau.
curator-files = Dateien
curator-files-hint = CSV, Excel, JSON, LIDO, IIIF, Darwin Core, Bilder oder ein ZIP oder tar.gz davon.
curator-folder = Ein ganzer Ordner
curator-folder-hint = Ihre Fotos, mit oder ohne Export. Sie werden den Objekten über ihre Dateinamen zugeordnet.
curator-address = Oder eine Webadresse
curator-address-hint = Einer Datei, eines IIIF-Manifests, einer IIIF-Sammlung oder eines OAI-PMH-Dienstes.
curator-into = Importieren in
curator-into-hint = Wählen Sie eine Sammlung, um sie mit einem neueren Export zu aktualisieren.
curator-into-new = Eine neue Sammlung
curator-upload = Hochladen und prüfen
curator-upload-limits = Bis zu { $megabytes } MB und { $files } Dateien. Große Uploads dauern eine Weile; lassen Sie diese Seite offen.
curator-last-report = Bericht des letzten Imports
curator-upload-nothing = Wählen Sie Dateien oder einen Ordner, oder geben Sie eine Webadresse an.
curator-upload-both = Geben Sie entweder Dateien oder eine Webadresse an, nicht beides.
curator-upload-too-large = Ein Upload darf höchstens { $megabytes } MB und { $files } Dateien haben. Importieren Sie größere Quellen mit dem Befehl „collex import“, oder erhöhen Sie die Einstellung upload_megabytes.
curator-upload-broke-off = Der Upload ist abgebrochen. Versuchen Sie es noch einmal.
curator-bad-address = Eine Webadresse beginnt mit https:// oder http://.
curator-bad-name = Der Name einer Sammlung muss eine Zeile mit höchstens 500 Zeichen sein und darf nicht nur aus Punkten bestehen.
curator-bad-file-name = Der Dateiname „{ $name }“ ist nicht verwendbar. Benennen Sie die Datei um und laden Sie noch einmal hoch.
curator-file-twice = Zwei Dateien heißen „{ $name }“. Lassen Sie eine weg und laden Sie noch einmal hoch.
curator-disk-full = Die Festplatte des Servers ist voll. Schaffen Sie Platz und versuchen Sie es noch einmal.
curator-import-busy = Ein Import läuft. Warten Sie ihn ab oder brechen Sie ihn ab.

## The preview

curator-preview-title = Vor dem Import prüfen
curator-preview-lead = So liest CollEX Ihre Quelle. Es wurde noch nichts importiert.
curator-name = Name der Sammlung
curator-name-hint = Teil ihrer Webadresse. Gelesen als: { $format }
curator-exists = Die Sammlung „{ $name }“ gibt es schon, und dieser Import aktualisiert sie. Wählen Sie einen anderen Namen, um beide zu trennen.
curator-skipped = Übersprungen
curator-picture-files = Bilder
curator-picture-links = Abzurufende Bilder
curator-missing-pictures = Nicht gefundene Bilder
curator-unmatched = Bilder, die zu keinem Objekt passen
curator-problems = Probleme
curator-and-more = Weitere: { $number }
curator-first-records = Die ersten Objekte
curator-made-ids = Keine Spalte kennzeichnet die Objekte, daher vergibt CollEX Kennungen. Gibt es doch eine, geben Sie ihr unten die Rolle „Kennung“.
curator-columns = Spalten
curator-columns-lead = Korrigieren Sie, was eine Spalte bedeutet, und kreuzen Sie an, was Besucher nicht sehen dürfen. Ihre Wahl gilt auch beim nächsten Import.
curator-preview-again = Vorschau erneuern
curator-import-now = Importieren ({ $number })
curator-discard = Verwerfen
curator-role-id = Kennung
curator-role-title = Titel
curator-role-pictures = Bilder
curator-role-captions = Bildunterschriften
curator-role-catalogue_number = Inventarnummer
curator-role-maker = Urheber
curator-role-date = Datierung
curator-role-culture = Kultur
curator-role-place = Ort
curator-role-material = Material
curator-role-size = Maße
curator-role-subject = Thema
curator-role-description = Beschreibung
curator-role-identifier = Andere Nummer
curator-role-rights = Rechte
curator-role-link = Link
curator-role-other = Anderes Feld

## Importing

curator-previewing = Die Quelle wird durchgesehen
curator-importing = Der Import läuft
curator-working-lead = Sie können diese Seite verlassen; die Arbeit geht weiter.
curator-step-starting = Start
curator-step-unpacking = Entpacken
curator-step-surveying = Spalten lesen
curator-step-reading = Objekte und Bilder speichern
curator-step-fetching = Bilder abrufen
curator-step-stopping = Anhalten
curator-count-of = { $done } von { $total }
curator-per-second = { $number } pro Sekunde
curator-per-minute = { $number } pro Minute
curator-seconds-left = noch etwa { $number } s
curator-minutes-left = noch etwa { $number } min
curator-cancel = Abbrechen
curator-continue = Weiter
curator-cancelled = Der Import wurde abgebrochen. Das schon Gespeicherte bleibt, und ein erneuter Upload vervollständigt es.

## The report

curator-report-title = Der Import ist fertig
curator-added = Neu
curator-updated = Aktualisiert
curator-unchanged = Unverändert
curator-deleted = Gelöscht
curator-incomplete = Ein Teil der Quelle ließ sich nicht bis zum Ende lesen. Die Probleme unten nennen den Grund.
curator-kept-private = Intern bleiben: { $fields }
curator-unfetched = Noch abzurufende Bilder: { $number }. CollEX versucht es weiter, und der Qualitätsbericht nennt die Fehlschläge.
curator-chat = Im Chat erkunden
curator-prompt = Erzähl mir von der Sammlung { $title }
curator-missing = Nicht mehr in der Quelle
curator-missing-lead = Diese kamen mit einem früheren Import und fehlen in diesem. Sie bleiben im Katalog, solange Sie sie nicht löschen.
curator-delete-missing-warning = Damit werden diese Objekte ({ $number }) samt Bildern und Ihren Korrekturen gelöscht. Das lässt sich nicht rückgängig machen.
