# Model-translated from the English file.

link-address = Link
link-qr = QR-Code des Links
link-same-network = Er funktioniert auf Geräten im selben Netzwerk, solange dieser Server läuft.
link-only-here = Dieser Link funktioniert nur auf diesem Computer und hat deshalb noch keinen QR-Code. Um ihn im lokalen Netzwerk zu teilen, starten Sie CollEX so neu und laden Sie diese Seite neu:
link-only-here-server = Dieser Computer muss im selben WLAN sein wie die Handys. Auf einem Server oder in einem Container setzen Sie stattdessen die Einstellung public_url.
span-minutes = { $count ->
    [one] { $number } Minute
   *[other] { $number } Minuten
}
span-hours = { $count ->
    [one] { $number } Stunde
   *[other] { $number } Stunden
}
span-days = { $count ->
    [one] { $number } Tag
   *[other] { $number } Tage
}
class = Klasse
classes = Klassenlinks
classes-lead = Ein Klassenlink öffnet einen Chat über die Objekte, die Sie auswählen, und keine anderen. Die Klasse scannt seinen QR-Code; niemand braucht ein Konto oder nennt einen Namen.
class-make = Klassenlink erstellen
class-title = Titel, wie ihn die Klasse sieht
class-sees = Was die Klasse sehen kann
class-sees-nothing = Die Klasse sieht nichts: Ihre Auswahl ist leer oder wurde gelöscht.
class-list = Die Objekte einer Liste
class-lesson = Die Objekte und das Quiz einer Stunde
class-none = Keine
class-questions = Einstiegsfragen
class-questions-hint = Eine pro Zeile. Zum Stellen genügt ein Tippen.
class-lasts = Gilt ab jetzt
class-unchanged = Keine Änderung
class-messages = Nachrichten für die ganze Klasse
class-messages-hint = Jede Frage zählt, und jeder Blick des Modells auf ein Bild.
class-used = Verbrauchte Nachrichten
class-pupils = Geräte mit Fragen
class-time-left = Restzeit
class-over = Abgelaufen
class-try = Aus Sicht der Klasse ausprobieren
class-trying = Probelauf
class-stop-trying = Zu meinen Seiten
class-change = Verlängern oder zurückziehen
class-withdraw = Link zurückziehen
class-withdraw-warning = Der Link funktioniert sofort nicht mehr, und die Chats der Klasse werden gelöscht.
class-withdraw-confirm = Endgültig zurückziehen
class-leave = Klasse verlassen
class-quiz = Quiz spielen
class-messages-left = Nachrichten übrig für die Klasse: { $number }
class-ended = Dieser Klassenlink ist geschlossen
class-ended-lead = Der Klassenlink ist abgelaufen, zurückgezogen oder vertippt. Die Lehrkraft kann einen gültigen herausgeben.
class-spent = Die Klasse hat alle Nachrichten verbraucht. Entdecken geht weiterhin, und die Lehrkraft kann mehr erlauben.
class-not-here = Das geht innerhalb einer Klasse nicht. Verlassen Sie zuerst die Klasse.
class-nothing-chosen = Wählen Sie, was die Klasse sehen kann: eine Sammlung, eine Liste oder eine Stunde.
class-bad-title = Geben Sie dem Link einen Titel mit höchstens { $number } Zeichen.
class-bad-questions = Es sind { $most } Einstiegsfragen mit je höchstens { $longest } Zeichen möglich.
class-bad-messages = Erlauben Sie 1 bis { $number } Nachrichten.
class-bad-end = Lassen Sie den Link innerhalb eines Jahres ablaufen.
class-too-many = Sie haben { $number } Klassenlinks. Ziehen Sie zuerst einen zurück.
