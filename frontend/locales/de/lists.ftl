# Model-translated from the English file.

## Saving

nav-lists = Listen
list-save = In Liste speichern
list-save-record = In Liste speichern: { $title }
list-untitled = Meine Liste
list-saved = In „{ $list }“ gespeichert: { $title }
list-saved-already = Schon in „{ $list }“: { $title }
list-unsaved = Nicht gespeichert: { $title }
list-open = Liste öffnen
list-choose = Liste wählen
list-choose-other = Andere Liste wählen
list-back = Zurück zur vorigen Seite
list-close = Schließen

## Lists

lists-title = Ihre Listen
lists-lead = Speichern Sie Objekte mit dem Lesezeichen auf jeder Karte, oder bitten Sie im Chat darum. Eine Liste ist privat, bis Sie sie teilen.
list-new-title = Titel einer neuen Liste
list-create = Anlegen
list-title = Titel der Liste
list-empty = Hier ist noch nichts. Drücken Sie das Lesezeichen auf einer Karte, um sie zu speichern.
list-lesson = Unterrichtsstunde erstellen
list-top = An den Anfang
list-up = Nach oben
list-down = Nach unten
list-remove = Entfernen
list-note-add = Notiz hinzufügen
list-note-edit = Notiz bearbeiten
list-delete = Diese Liste löschen
list-delete-warning = Sie können das rückgängig machen, aber die geteilten Links der Liste enden endgültig.

## Undoing

list-undo = Rückgängig
list-undone = Rückgängig gemacht.
list-undone-before = Rückgängig gemacht. Davor: { $change }
list-created = Die Liste wurde angelegt.
list-added = Etwas wurde hinzugefügt.
list-removed = Ein Objekt wurde entfernt.
list-annotated = Eine Notiz wurde geändert.
list-ordered = Die Reihenfolge wurde geändert.
list-renamed = Die Liste wurde umbenannt.
list-deleted = „{ $list }“ wurde gelöscht.

## Read-only links

share = Teilen
share-preview = Dies ist eine Vorschau.
share-preview-lead = Bisher sehen nur Sie sie. Der Link zeigt, was unten steht, und nichts, was Sie später hinzufügen.
share-publish = Link erstellen
share-cancel = Abbrechen
share-include-notes = Meine Notizen zeigen
share-omit-notes = Meine Notizen weglassen
share-include-photos = Meine Fotos zeigen
share-omit-photos = Meine Fotos weglassen
share-published = Der Link ist bereit.
share-published-lead = Wer ihn hat, kann lesen, was unten steht, bis Sie ihn zurückziehen.
share-withdraw = Link zurückziehen
share-with-notes = mit Notizen
share-with-photos = mit Fotos
shares-title = Ihre Links
shares-lead = Wer einen dieser Links hat, kann ihn lesen. Öffnen Sie einen, um zu sehen, was andere sehen, und um die Adresse zu kopieren.
shares-none = Sie teilen nichts. Jede Liste und jeder Chat hat eine Schaltfläche dafür.
shared-list = Geteilte Liste
shared-chat = Geteilter Chat
shared-by-visitor = Ein Gast hat dies geteilt. Titel, Notizen und Fragen sind seine eigenen Worte.
shared-copy = In meine Listen kopieren
shared-ask = Eine eigene Frage stellen

## Other devices

devices-title = Andere Geräte
devices-lead = Ein privater Link bringt Ihre Listen, Chats und Unterrichtsstunden auf ein anderes Gerät. Was dort schon ist, kommt hinzu.
devices-link = Weiteres Gerät verbinden
devices-link-warning = Öffnen Sie dies innerhalb von { $number } Minuten auf Ihrem anderen Gerät. Der Link gilt einmal. Geben Sie ihn niemandem: Er öffnet alles, was Sie hier haben.
devices-linked = Weitere verbundene Geräte: { $number }
devices-disconnect = Alle anderen trennen
devices-leave = Dieses Gerät trennen
devices-disconnect-hint = Ein getrenntes Gerät beginnt leer. Auf den übrigen bleibt alles erhalten.
devices-confirm-title = Dieses Gerät verbinden?
devices-confirm-lead = Dieses Gerät und das, von dem der Link stammt, haben dann dieselben Listen, Chats und Unterrichtsstunden. Auf keinem geht etwas verloren.
devices-confirm-warning = Fahren Sie nur fort, wenn Sie diesen Link selbst erstellt haben. Wer ihn erstellt hat, sieht all Ihre Chats, Fotos und Listen, jetzt und später.
devices-confirm = Dieses Gerät verbinden

## Problems

problem-no-list = Diese Liste gibt es nicht. Vielleicht wurde sie gelöscht oder gehört zu einem anderen Browser.
problem-no-entry = Dieses Objekt steht nicht in der Liste. Öffnen Sie die Liste erneut.
problem-list-title = Geben Sie der Liste einen Titel mit höchstens 200 Zeichen.
problem-list-note = Eine Notiz darf höchstens 1.000 Zeichen haben. Kürzen Sie sie.
problem-list-full = Eine Liste fasst höchstens 1.000 Objekte. Legen Sie eine weitere an.
problem-many-lists = Mehr Listen sind nicht möglich. Löschen Sie zuerst eine.
problem-no-undo = Das lässt sich nicht mehr rückgängig machen: Die Liste wurde seither geändert, oder es ist zu lange her. Öffnen Sie die Liste erneut.
problem-no-share = Diesen Link gibt es nicht. Vielleicht wurde er zurückgezogen; bitten Sie um einen neuen.
problem-many-shares = Mehr Links sind nicht möglich. Ziehen Sie zuerst einen zurück.
problem-device-link-spent = Dieser Link wurde schon benutzt oder ist zu alt. Erstellen Sie auf dem Gerät mit Ihren Listen einen neuen.
problem-device-link-own = Dieses Gerät hat Ihre Listen bereits. Öffnen Sie den Link auf dem anderen.
problem-many-devices = Zu viele Geräte sind verbunden. Trennen Sie zuerst die anderen.
